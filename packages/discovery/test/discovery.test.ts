import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import {
  ensureToken,
  locateProject,
  publishAddress,
  readAddress,
  readToken,
  userFolders,
} from "../src/index.js";

function folder(...inside: string[]) {
  const root = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "my app "));
  for (const name of inside) fs.mkdirSync(path.join(root, name), { recursive: true });
  return root;
}

afterEach(() => vi.unstubAllEnvs());

test("a subfolder, a link and a sandbox all lead to the same project", () => {
  const root = folder("src/deep", ".clicksmith/worktrees/abc/src");
  execFileSync("git", ["init", "-q"], { cwd: root });
  fs.writeFileSync(path.join(root, ".clicksmith/worktrees/abc/.git"), "gitdir: elsewhere");
  const link = path.join(folder(), "link");
  fs.symlinkSync(root, link);

  const project = locateProject({ cwd: root });
  expect(project).toMatchObject({ repoRoot: root, storageRoot: path.join(root, ".clicksmith") });
  expect(locateProject({ cwd: path.join(link, "src/deep") })).toEqual(project);
  expect(locateProject({ cwd: path.join(root, ".clicksmith/worktrees/abc/src") })).toEqual({
    ...project,
    sandbox: { path: path.join(root, ".clicksmith/worktrees/abc"), runId: "abc" },
  });
});

test("outside a repository, each folder's state is in the user's cache", () => {
  const [one, other] = [locateProject({ cwd: folder() }), locateProject({ cwd: folder() })];
  expect(one.repoRoot).toBeNull();
  expect(one.storageRoot.startsWith(userFolders().cache)).toBe(true);
  expect(one.storageRoot).not.toBe(other.storageRoot);
});

test("the token is made once, for its owner alone, and the environment overrides it", () => {
  const state = path.join(folder(), "state");
  expect(readToken(state)).toBeUndefined();
  const token = ensureToken(state);
  expect(token).toMatch(/^[0-9a-f]{64}$/);
  expect(ensureToken(state)).toBe(token);
  expect(fs.statSync(path.join(state, "token")).mode & 0o777).toBe(0o600);
  expect(fs.statSync(state).mode & 0o777).toBe(0o700);
  vi.stubEnv("CLICKSMITH_TOKEN", "mine");
  expect(ensureToken(state)).toBe("mine");
});

test("a dead daemon's address is not used", () => {
  const state = folder();
  publishAddress(state, "http://127.0.0.1:1");
  expect(readAddress(state)).toEqual({ url: "http://127.0.0.1:1", pid: process.pid });
  const { pid } = spawnSync(process.execPath, ["-e", "0"]);
  fs.writeFileSync(path.join(state, "daemon.json"), JSON.stringify({ v: 1, url: "http://127.0.0.1:1", pid }));
  expect(readAddress(state)).toBeUndefined();
});

test("on Linux, nor is the address of a daemon that has ended and that nothing collects", async () => {
  const state = folder();
  const parent = spawn("sh", ["-c", "sleep 600 & echo $!; exec sleep 600"]);
  onTestFinished(() => void parent.kill());
  const pid = Number(String(await once(parent.stdout, "data")));
  fs.writeFileSync(path.join(state, "daemon.json"), JSON.stringify({ v: 1, url: "http://127.0.0.1:1", pid }));
  expect(readAddress(state)).toMatchObject({ pid });
  await expect.poll(() => fs.readFileSync(`/proc/${parent.pid}/comm`, "utf8")).toBe("sleep\n");
  process.kill(pid);
  await expect.poll(() => readAddress(state)).toBeUndefined();
  expect(process.kill(pid, 0)).toBe(true);
});
