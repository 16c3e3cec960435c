import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findCommand } from "../../src/dev/find-command.js";
import { findMovable } from "../../src/dev/move-port.js";

function project(files: Record<string, string>) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "dev app-"));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content, { mode: 0o755 });
  }
  return root;
}
const manifest = (scripts: object, more = {}) => JSON.stringify({ scripts, ...more });

describe("findCommand", () => {
  test.each([
    [
      { "package.json": `\uFEFF${manifest({ start: "a", dev: "b" })}`, "package-lock.json": "" },
      "npm run dev",
    ],
    [{ "package.json": manifest({ start: "a" }), "pnpm-lock.yaml": "" }, "pnpm run start"],
    [{ "package.json": manifest({ dev: "a" }, { packageManager: "yarn@4.0.0" }) }, "yarn run dev"],
    [{ "package.json": manifest({ dev: "clicksmith dev", serve: "a" }), "bun.lock": "" }, "bun run serve"],
    [{ "package.json": manifest({ build: "a", storybook: "b" }) }, "npm run storybook"],
  ])("reads the project from a folder within it", async (files, line) => {
    const repoRoot = project({ ...files, "src/a.js": "" });
    const { argv, cwd } = await findCommand({ cwd: path.join(repoRoot, "src"), repoRoot });
    expect([argv.join(" "), cwd]).toEqual([line, repoRoot]);
  });

  test("prefers the command line to the config, and the config to a script", async () => {
    const cwd = project({ "package.json": manifest({ dev: "a" }) });
    const find = async (more: object) =>
      (await findCommand({ cwd, repoRoot: cwd, devCommand: "b", ...more })).argv;
    expect(await find({})).toEqual(["sh", "-c", "b"]);
    expect(await find({ words: ["c", "$d"] })).toEqual(["c", "$d"]);
    expect(await find({ words: ["c && d"] })).toEqual(["sh", "-c", "c && d"]);
  });

  test.each([
    ["{}", /has a script named dev.*clicksmith dev -- /],
    ["{", /package\.json cannot be read/],
  ])("says what is wrong with the manifest %s", async (content, message) => {
    const cwd = project({ "package.json": content });
    await expect(findCommand({ cwd, repoRoot: cwd })).rejects.toThrow(message);
  });
});

test.each([
  ["other -m http.server 8000", undefined, "other -m http.server 1234"],
  ["cd site && PORT=8000 other", undefined, "cd site && PORT=1234 other"],
  ["other -S 127.0.0.1:8000", undefined, "other -S 127.0.0.1:1234"],
  ["other run -p 8000:8000 image", undefined, "other run -p 1234:8000 image"],
  ["other server", "http://localhost:8000", "other server"],
  ["other server", undefined, undefined],
  [
    "script --watch & other --port 8000 2>&1",
    "http://localhost:8000",
    "script --watch & other --port 1234 2>&1",
  ],
  ["script build && other --port 8000", undefined, "script build && other --port 1234"],
  ["other --port 8000 & script", undefined, undefined],
  ["other run -p 8000:8000 database && script", undefined, undefined],
  ["script --port 8000", undefined, undefined],
  ["other build && npm run serve -- --port 8000", "http://localhost:8000", undefined],
  ["other --timeout 1200 -b :8000 app:app", undefined, "other --timeout 1200 -b :1234 app:app"],
  ["other --timeout 8000 --bind=0.0.0.0:8000", undefined, "other --timeout 8000 --bind=0.0.0.0:1234"],
  ["other -b 127.0.0.1:8000 -b [::1]:8000", undefined, "other -b 127.0.0.1:1234 -b [::1]:1234"],
  ["other --timeout 1200 app:app", undefined, undefined],
  ["other --db-port 5432 --redis localhost:6379", undefined, undefined],
  [
    "CACHE=redis://localhost:6379 DB_PORT=5432 other -p8000",
    undefined,
    "CACHE=redis://localhost:6379 DB_PORT=5432 other -p1234",
  ],
  ["other run --urls http://localhost:8000", undefined, "other run --urls http://localhost:1234"],
  ["other --verbose 8000", "http://localhost:8000", "other --verbose 1234"],
  ["other manage.py runserver --noreload 0:8000", undefined, "other manage.py runserver --noreload 0:1234"],
  ["other manage.py runserver", undefined, "other manage.py runserver 1234"],
  ["other -m flask --app shop run", "http://localhost:8000", "other -m flask --app shop run --port 1234"],
  ["other artisan serve & script", "http://localhost:8000", "other artisan serve --port 1234 & script"],
  ["bun --bun run dev --port 8000", undefined, undefined],
  ["bun server.ts --port 8000", undefined, "bun server.ts --port 1234"],
])("findMovable: %s, with the URL %s", (line, url, moved) => {
  const bin = project({ other: "#!/bin/sh\n", script: "#!/usr/bin/env node\n" });
  const movable = findMovable(["sh", "-c", line], bin, bin, url ? new URL(url) : undefined);
  expect(movable?.argvFor("1234").at(-1)).toBe(moved);
  expect(movable?.port).toBe(moved && 8000);
});

test("findMovable keeps arguments that hold spaces whole", () => {
  const bin = project({ other: "#!/bin/sh\n" });
  const argv = ["other", "--name", "my shop", "--timeout", "1200", "-b", ":8000"];
  expect(findMovable(argv, bin, bin, undefined)?.argvFor("1234")).toEqual(argv.with(-1, ":1234"));
});
