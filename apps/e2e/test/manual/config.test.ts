import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";
import { git, project, scratch } from "../cli/helpers.js";
import { PAGE, shellIn } from "./helpers.js";

const CONFIG = ".clicksmith/agents.config.json";
const EDIT = "clicksmith run 'text #1 Hello' --at index.html:3 --agent direct --json";

test("getting started: the checks run on each result", async () => {
  const manifest = JSON.stringify({ scripts: { test: "grep Hello index.html" } });
  const { repo } = await project({
    files: { "index.html": PAGE, "package.json": manifest, ".gitignore": "node_modules" },
  });
  repo.write({
    [CONFIG]: example("docs/getting-started.md", "Next"),
    "node_modules/.bin/tsc": '#!/bin/sh\necho "tsc $*"; exit 1',
  });
  fs.chmodSync(path.join(repo.root, "node_modules/.bin/tsc"), 0o755);
  const shell = shellIn(repo.root);
  await shell.run("clicksmith consent");
  expect(JSON.parse((await shell.run(EDIT)).stdout).checks).toMatchObject([
    { name: "types", status: "failed", output: expect.stringContaining("tsc --noEmit") },
    { name: "tests", status: "passed" },
  ]);
});

test("sandboxes: the files that are included, the setup, the writable folder and the place", async () => {
  const home = scratch("home");
  const root = path.join(home, "shop");
  writeFiles(root, {
    "index.html": PAGE,
    ".gitignore": ".env*\ncerts\ngenerated.txt\n",
    ".worktreeinclude": example("docs/sandboxes.md", "What it holds"),
    ".env.development": "",
    "certs/dev.pem": "",
    "certs/root.key": "",
  });
  for (const command of ["init", "add -A", "commit -m Start"]) git(root, ...command.split(" "));
  writeFiles(root, { [CONFIG]: example("docs/sandboxes.md", "What it holds", 2) });
  fs.mkdirSync(path.join(home, ".cache/ms-playwright"), { recursive: true });
  const pnpm = 'echo "$*" | tee generated.txt > ~/.cache/ms-playwright/note.txt';

  const { sandbox } = JSON.parse((await shellIn(root, { pnpm }, { HOME: home }).run(EDIT)).stdout);
  expect(path.dirname(sandbox.path)).toBe(path.join(home, "shop-sandboxes"));
  const has = (file: string) => fs.existsSync(path.join(sandbox.path, file));
  expect([".env.development", "certs/dev.pem", "certs/root.key", "generated.txt"].map(has)).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(fs.readFileSync(path.join(home, ".cache/ms-playwright/note.txt"), "utf8")).toBe("run codegen\n");
});
