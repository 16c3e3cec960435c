import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { finishedRun, leftovers, lines, read, startMainTree, stateOf, statusOf } from "../helpers/apply.js";
import { testConfig } from "../helpers/config.js";
import { git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const SCRIPT = fileURLToPath(new URL("killed-apply.mjs", import.meta.url));
const CHANGE = { "a.txt": lines({ 1: "agent" }), swap: null, "swap/inner.txt": "inner\n" };
const APPLIED = { "a.txt": lines({ 1: "agent", 10: "staged", 20: "mine" }), "swap/inner.txt": "inner\n" };

function setUp() {
  const root = scratchRepo({ "a.txt": lines(), swap: "file\n" });
  const run = finishedRun(root, CHANGE);
  writeFiles(root, { "a.txt": lines({ 10: "staged" }) });
  git(root, "add", "-A");
  writeFiles(root, { "a.txt": lines({ 10: "staged", 20: "mine" }) });
  const request = { run: run.run, version: run.version, commit: true, message: "Make the change" };
  return { root, request, ...run };
}

function die(root: string, options: object) {
  const { repoRoot, userStateDir } = testConfig(root);
  const input = JSON.stringify({ config: { root, repoRoot, userStateDir }, dieAt: 1, ...options });
  const { signal, stdout, stderr } = spawnSync(process.execPath, [SCRIPT, input], { encoding: "utf8" });
  expect(stderr).toBe("");
  return { died: signal === "SIGKILL", recorded: stdout !== "" };
}

async function restart(root: string) {
  const outcomes: unknown[] = [];
  await startMainTree(root).recover((outcome) => outcomes.push(outcome));
  return outcomes;
}

test.each([{ commit: true }, { commit: false }, { commit: true, branch: "new" }])(
  "a kill at any step leaves all or nothing: %j",
  async (options) => {
    const { commit, branch = "main" } = options;
    const template = setUp();
    const before = stateOf(template.root);
    const seen = new Set<boolean>();
    for (let dieAt = 1, died = true; died; dieAt++) {
      const root = scratchFolder();
      fs.cpSync(template.root, root, { recursive: true });
      const first = die(root, { request: { ...template.request, ...options }, dieAt });
      died = first.died;
      const applied = (await restart(root)).length > 0 || first.recorded;
      if (died) seen.add(applied);

      const status = commit ? ["MM a.txt"] : ["MM a.txt", " D swap", "?? swap/inner.txt"];
      const commits = git(root, "rev-list", "--count", "HEAD");
      expect(applied ? { files: readTree(root), status: statusOf(root), commits } : stateOf(root)).toEqual(
        applied ? { files: APPLIED, status, commits: commit ? "2" : "1" } : before,
      );
      expect(git(root, "branch", "--show-current")).toBe(applied ? branch : "main");
      expect(leftovers(root), `killed at step ${dieAt}`).toEqual([]);
    }
    expect(seen).toEqual(new Set([true, false]));
  },
);

test("a recovery that is killed again and again still ends", async () => {
  const { root, request } = setUp();
  const before = stateOf(root);
  die(root, { request, dieOn: "landing.moved.json" });
  expect(readTree(root)).toEqual(APPLIED);
  for (let dieAt = 1; die(root, { dieAt }).died; dieAt++);
  expect(stateOf(root)).toEqual(before);
  expect(leftovers(root)).toEqual([]);
});

test("an edit made after the crash is kept, and so is what that file held before", async () => {
  const { root, request, run } = setUp();
  const mine = read(root, "a.txt");
  die(root, { request, dieOn: "landing.moved.json" });
  writeFiles(root, { "a.txt": "written since\n" });
  expect(await restart(root)).toEqual([]);
  expect(readTree(root)).toEqual({ "a.txt": "written since\n", swap: "file\n" });
  expect(read(testConfig(root).userStateDir, `rescued/${run.runId}/a.txt`)).toBe(mine);
});

test("a lock that has taken the place of ours is left alone", async () => {
  const { root, request } = setUp();
  const files = readTree(root);
  die(root, { request, dieOn: "inner.txt" });
  fs.writeFileSync(path.join(root, ".git/index.lock"), "another git's");
  await restart(root);
  expect(readTree(root)).toEqual(files);
  expect(leftovers(root)).toEqual(["index.lock"]);
});

test("work staged after our lock was deleted by hand survives the finishing of the commit", async () => {
  const { root, request } = setUp();
  die(root, { request, dieOn: `clicksmith-index ${root}/.git/index` });
  fs.unlinkSync(path.join(root, ".git/index.lock"));
  writeFiles(root, { "since.txt": "since\n" });
  git(root, "add", "since.txt");
  expect(await restart(root)).toHaveLength(1);
  expect(statusOf(root)).toEqual(["MM a.txt", "A  since.txt"]);
});

test.each([
  ["ours", true],
  ["another's", false],
])("the locks of a killed `update-ref` are removed only if they are ours (%s)", async (_, ours) => {
  const { root, request, version } = setUp();
  die(root, { request, dieOn: `clicksmith-index ${root}/.git/index` });
  const commit = git(root, "rev-parse", "HEAD");
  git(root, "update-ref", "HEAD", version.baseCommit);
  writeFiles(root, {
    ".git/HEAD.lock": "",
    ".git/refs/heads/main.lock": `${ours ? commit : version.baseCommit}\n`,
  });
  expect(await restart(root)).toHaveLength(ours ? 1 : 0);
  expect(git(root, "rev-parse", "HEAD")).toBe(ours ? commit : version.baseCommit);
  expect(leftovers(root).sort()).toEqual(ours ? [] : ["HEAD.lock", "refs/heads/main.lock"]);
});

test.each([
  ["finished", true],
  ["taken back if the user has deleted our lock", false],
])("a new branch that was made but not switched to is %s", async (_, isLocked) => {
  const { root, request } = setUp();
  const before = stateOf(root);
  die(root, { request: { ...request, branch: "new" }, dieOn: `clicksmith-index ${root}/.git/index` });
  git(root, "symbolic-ref", "HEAD", "refs/heads/main");
  if (!isLocked) fs.unlinkSync(path.join(root, ".git/index.lock"));
  expect(await restart(root)).toHaveLength(isLocked ? 1 : 0);
  const now = isLocked ? [git(root, "branch", "--show-current"), statusOf(root)] : stateOf(root);
  expect(now).toEqual(isLocked ? ["new", ["MM a.txt"]] : before);
});

test("an apply that could not be recorded holds no lock, and its repeat commits nothing more", async () => {
  const { root, apply, run } = setUp();
  await expect(
    apply({}, () => {
      throw new Error("The disk is full.");
    }),
  ).rejects.toThrow("disk is full");
  expect(fs.existsSync(path.join(root, ".git/index.lock"))).toBe(false);
  await apply();
  expect(git(root, "rev-parse", "HEAD", "HEAD^")).toBe(
    `${run.revert.appliedCommit}\n${run.revert.previousHead}`,
  );
  expect(git(root, "rev-list", "--count", "HEAD")).toBe("2");
  expect(leftovers(root)).toEqual([]);
});
