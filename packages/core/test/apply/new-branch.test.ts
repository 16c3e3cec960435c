import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, finishedRun, leftovers, lines, read, statusOf } from "../helpers/apply.js";
import { git, scratchRepo, writeFiles } from "../helpers/scratch.js";

function setUp() {
  const root = scratchRepo({ "a.txt": lines() });
  const start = git(root, "rev-parse", "HEAD");
  return { root, start, ...finishedRun(root, { "a.txt": lines({ 1: "agent" }) }) };
}

test("the commit goes on a new branch, the user's work comes along, and `git switch -` leads back", async () => {
  const { root, start, apply, revert, run } = setUp();
  writeFiles(root, { "a.txt": lines({ 20: "mine" }) });
  await apply({ branch: "fix/größe" });
  expect(git(root, "branch", "--show-current")).toBe("fix/größe");
  expect(git(root, "rev-parse", "main", "HEAD^", "HEAD").split("\n")).toEqual([
    start,
    start,
    run.revert.appliedCommit,
  ]);
  expect([read(root, "a.txt"), statusOf(root)]).toEqual([lines({ 1: "agent", 20: "mine" }), [" M a.txt"]]);
  expect(git(root, "rev-parse", "--abbrev-ref", "@{-1}")).toBe("main");

  await revert();
  expect([read(root, "a.txt"), git(root, "rev-parse", "main")]).toEqual([lines({ 20: "mine" }), start]);
  expect(leftovers(root)).toEqual([]);
});

test("it works from a detached HEAD", async () => {
  const root = scratchRepo({ "a.txt": "one\n" });
  git(root, "switch", "-q", "--detach");
  await finishedRun(root, { "a.txt": "two\n" }).apply({ branch: "rescue" });
  expect([git(root, "branch", "--show-current"), git(root, "show", "rescue:a.txt")]).toEqual([
    "rescue",
    "two",
  ]);
});

test.each([
  ["main", "BRANCH_EXISTS"],
  ["main/more", "BRANCH_EXISTS"],
  ["topic", "BRANCH_EXISTS"],
  ["two words", "BAD_REQUEST"],
  ["x\ndelete refs/heads/main", "BAD_REQUEST"],
  ["", "BAD_REQUEST"],
  ["--force", "BAD_REQUEST"],
  ["HEAD", "BAD_REQUEST"],
  ["@{-1}", "BAD_REQUEST"],
  ["clicksmith/mine", "BAD_REQUEST"],
])("the name %j is refused, and nothing changes", async (branch, code) => {
  const { root, apply } = setUp();
  git(root, "branch", "topic/one");
  await expectRefusal(root, () => apply({ branch }), code);
});

test("a conflict, or a HEAD that cannot be switched, leaves no branch", async () => {
  const { root, apply } = setUp();
  writeFiles(root, { "a.txt": lines({ 1: "mine" }) });
  await expectRefusal(root, () => apply({ branch: "new" }), "CONFLICT");
  git(root, "restore", ".");
  fs.writeFileSync(path.join(root, ".git/HEAD.lock"), "");
  await expectRefusal(root, () => apply({ branch: "new" }), "GIT_FAILED");
  expect(git(root, "branch", "--show-current")).toBe("main");
});
