import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { edit, expectRefusal, finishedRun, lines, read, statusOf } from "../helpers/apply.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

const START = { "a.txt": lines(), "other.txt": "other\n", ".gitignore": "*.log\n" };
const MINE = { "a.txt": lines({ 1: "mine" }) };

/** Leaves a command stopped at a conflict in a file that the run does not touch. */
function stopIn(root: string, ...command: string[]) {
  git(root, "switch", "-qc", "side");
  commitFiles(root, { "other.txt": "side\n" });
  git(root, "switch", "-q", "main");
  commitFiles(root, { "other.txt": "main\n" });
  expect(spawnSync("git", command, { cwd: root }).status).not.toBe(0);
}

describe.each(["apply", "revert"] as const)("%s", (action) => {
  async function ready() {
    const root = scratchRepo({ ...START, "doomed.txt": "doomed\n" });
    const run = finishedRun(root, {
      "a.txt": lines({ 1: "agent" }),
      "new/file.txt": "new\n",
      "doomed.txt": null,
    });
    if (action === "revert") await run.apply();
    return { root, land: run[action] };
  }

  test.each<[string, (root: string) => unknown]>([
    ["a later commit", (root) => commitFiles(root, MINE)],
    ["an unstaged edit", (root) => edit(root, MINE)],
    ["a deleted file", (root) => edit(root, { "a.txt": null })],
    [
      "an edit that is only in the index",
      (root) => {
        edit(root, MINE);
        git(root, "add", "a.txt");
        git(root, "restore", "--source=HEAD", "a.txt");
      },
    ],
  ])("refuses a conflict with %s, and works once that is gone", async (_, disturb) => {
    const { root, land } = await ready();
    const head = git(root, "rev-parse", "HEAD");
    disturb(root);
    await expectRefusal(root, land, "CONFLICT", ["a.txt"]);
    git(root, "reset", "-q", "--hard", head);
    await land();
    expect(read(root, "a.txt")).toBe(action === "apply" ? lines({ 1: "agent" }) : lines());
  });

  test("refuses an untracked file in the way", async () => {
    const { root, land } = await ready();
    const file = action === "apply" ? "new/file.txt" : "doomed.txt";
    writeFiles(root, { [file]: "" });
    await expectRefusal(root, land, "FILE_IN_THE_WAY", [file]);
  });

  test.each(["merge", "rebase", "cherry-pick"])("refuses during a %s", async (command) => {
    const { root, land } = await ready();
    stopIn(root, command, "side");
    expect((await expectRefusal(root, land, "MERGE_IN_PROGRESS")).message).toContain(
      `git ${command} --abort`,
    );
  });

  test("refuses while conflicts are unresolved, though no command is under way", async () => {
    const { root, land } = await ready();
    stopIn(root, "merge", "--squash", "side");
    await expectRefusal(root, land, "MERGE_IN_PROGRESS", ["other.txt"]);
  });

  test("refuses another branch, unless told to use it", async () => {
    const { root, land } = await ready();
    git(root, "switch", "-qc", "side");
    expect((await expectRefusal(root, land, "BRANCH_CHANGED")).message).toMatch(/main.*side/);
    await land({ toCurrentBranch: true });
    expect(git(root, "rev-list", "--count", "main..side")).toBe("1");
  });

  test.each([
    ["index.lock", "INDEX_LOCKED"],
    ["refs/heads/main.lock", "GIT_FAILED"],
  ])("refuses when another process holds %s, and leaves it", async (lock, code) => {
    const { root, land } = await ready();
    writeFiles(root, { [`.git/${lock}`]: "" });
    expect((await expectRefusal(root, land, code)).message).toContain(lock);
  });
});

test.each([true, false])("what git would overwrite in silence is in the way (commit: %s)", async (commit) => {
  const root = scratchRepo({ ...START, "becomes-file/a.txt": "a\n" });
  const outside = scratchFolder();
  const { apply } = finishedRun(root, (folder) => {
    edit(folder, {
      "forced.log": "agent\n",
      "parent/a.txt": "a\n",
      "link/a.txt": "a\n",
      "becomes-file": "file\n",
    });
    git(folder, "add", "-f", "forced.log");
  });
  writeFiles(root, { "forced.log": "mine\n", parent: "mine\n", "becomes-file/deep/mine.log": "mine\n" });
  fs.symlinkSync(outside, path.join(root, "link"));
  const inTheWay = ["becomes-file/deep/mine.log", "forced.log", "link", "parent"];
  await expectRefusal(root, () => apply({ commit }), "FILE_IN_THE_WAY", inTheWay);
  expect(readTree(outside)).toEqual({});

  for (const file of inTheWay) fs.unlinkSync(path.join(root, file));
  await apply({ commit });
  expect(read(root, "becomes-file")).toBe("file\n");
});

test("a folder that has become a link is not written through", async () => {
  const root = scratchRepo({ "src/a.txt": lines() });
  const { apply } = finishedRun(root, { "src/a.txt": lines({ 1: "agent" }) });
  const outside = path.join(scratchFolder(), "src");
  fs.renameSync(path.join(root, "src"), outside);
  fs.symlinkSync(outside, path.join(root, "src"));
  await expectRefusal(root, apply, "CONFLICT");
  expect(read(outside, "a.txt")).toBe(lines());
});

test("a branch with no commits is another branch", async () => {
  const root = scratchRepo();
  const { apply } = finishedRun(root, { "a.txt": "two\n" });
  git(root, "checkout", "-q", "--orphan", "fresh");
  await expect(apply()).rejects.toMatchObject({ code: "BRANCH_CHANGED" });
  expect(statusOf(root)).toEqual(["A  a.txt"]);
});

test.each([true, false])("a change that is already there is no change (commit: %s)", async (commit) => {
  const root = scratchRepo();
  const { apply } = finishedRun(root, { "a.txt": "two\n" });
  commitFiles(root, { "a.txt": "two\n" });
  await expectRefusal(root, () => apply({ commit }), "NO_CHANGES");
});

test.each([
  ["more", "more/inner.txt"],
  ["more/inner.txt", "more"],
])("%s, which is only in the index, is not dropped to make room for %s", async (staged, added) => {
  const root = scratchRepo();
  const { apply } = finishedRun(root, { [added]: "agent\n" });
  writeFiles(root, { [staged]: "mine\n" });
  git(root, "add", "-A");
  edit(root, { more: null });
  await expectRefusal(root, apply, "CONFLICT", ["more"]);
});
