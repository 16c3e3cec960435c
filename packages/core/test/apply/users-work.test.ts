import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  edit,
  expectRefusal,
  finishedRun,
  leftovers,
  lines,
  read,
  snapshotOf,
  stateOf,
  statusOf,
} from "../helpers/apply.js";
import { commitFiles, git, readTree, scratchRepo, writeFiles } from "../helpers/scratch.js";

const show = (root: string, name: string) => `${git(root, "show", name)}\n`;

test("staged, unstaged and untracked work stays as it was, also in the patched file", async () => {
  const root = scratchRepo({ "a.txt": lines(), "b.txt": "b\n", "c.txt": "c\n" });
  const { apply, revert } = finishedRun(root, { "a.txt": lines({ 1: "agent" }) });
  writeFiles(root, { "a.txt": lines({ 10: "staged" }), "b.txt": "staged\n", "announced.txt": "soon\n" });
  git(root, "add", "a.txt", "b.txt");
  git(root, "add", "-N", "announced.txt");
  writeFiles(root, {
    "a.txt": lines({ 10: "staged", 20: "unstaged" }),
    "c.txt": "mine\n",
    "new.txt": "new\n",
  });
  const [before, status] = [stateOf(root), statusOf(root)];

  await apply();
  expect(git(root, "show", "--name-only", "--format=")).toBe("a.txt");
  expect(show(root, "HEAD:a.txt")).toBe(lines({ 1: "agent" }));
  expect(show(root, ":a.txt")).toBe(lines({ 1: "agent", 10: "staged" }));
  expect(readTree(root)).toEqual({
    ...before.files,
    "a.txt": lines({ 1: "agent", 10: "staged", 20: "unstaged" }),
  });
  expect(statusOf(root)).toEqual(status);

  await revert();
  expect(stateOf(root)).toEqual({ ...before, refs: expect.any(String) });
});

test.each(["--assume-unchanged", "--skip-worktree"])("an edit hidden by %s is kept", async (flag) => {
  const root = scratchRepo({ "a.txt": lines() });
  const { apply } = finishedRun(root, { "a.txt": lines({ 1: "agent" }) });
  git(root, "update-index", flag, "a.txt");
  writeFiles(root, { "a.txt": lines({ 20: "local" }) });
  await apply();
  expect(read(root, "a.txt")).toBe(lines({ 1: "agent", 20: "local" }));
  expect(show(root, "HEAD:a.txt")).toBe(lines({ 1: "agent" }));
  expect(statusOf(root)).toEqual([]);
});

describe.each([true, false])("with commit: %s", (commit) => {
  test("it merges with later commits, and follows a renamed file and folder", async () => {
    const root = scratchRepo({ "old/a.txt": lines(), "old/b.txt": lines({}, "b") });
    const { apply } = finishedRun(root, { "old/a.txt": lines({ 1: "agent" }), "old/added.txt": "added\n" });
    git(root, "mv", "old", "new");
    const later = commitFiles(root, { "new/a.txt": lines({ 20: "later" }) });
    await apply({ commit });
    expect(readTree(root)).toEqual({
      "new/a.txt": lines({ 1: "agent", 20: "later" }),
      "new/added.txt": "added\n",
      "new/b.txt": lines({}, "b"),
    });
    expect(git(root, "rev-parse", commit ? "HEAD^" : "HEAD")).toBe(later);
    expect(statusOf(root)).toEqual(commit ? [] : [" M new/a.txt", "?? new/added.txt"]);
  });

  test.each(["staged", "unstaged"])("it follows a rename that is only %s", async (kind) => {
    const root = scratchRepo({ "a.txt": lines() });
    const { apply } = finishedRun(root, { "a.txt": lines({ 1: "agent" }) });
    fs.renameSync(path.join(root, "a.txt"), path.join(root, "b.txt"));
    if (kind === "staged") git(root, "add", "-A");
    await apply({ commit });
    expect(readTree(root)).toEqual({ "b.txt": lines({ 1: "agent" }) });
    expect(git(root, "ls-files")).toBe(kind === "staged" ? "b.txt" : "a.txt");
  });

  test("the user's edit follows the agent's rename, and their untracked file stays put", async () => {
    const root = scratchRepo({ "old/a.txt": lines(), "old/b.txt": lines({}, "b") });
    const { apply } = finishedRun(root, (folder) => git(folder, "mv", "old", "new"));
    writeFiles(root, { "old/a.txt": lines({ 20: "mine" }), "old/notes.txt": "notes\n" });
    await apply({ commit });
    expect(readTree(root)).toEqual({
      "new/a.txt": lines({ 20: "mine" }),
      "new/b.txt": lines({}, "b"),
      "old/notes.txt": "notes\n",
    });
  });

  test("of a run that included uncommitted work, only the agent's change lands", async () => {
    const root = scratchRepo({ "a.txt": lines() });
    writeFiles(root, { "a.txt": lines({ 20: "mine" }), "scrap.txt": "scrap\n", "draft.txt": "draft\n" });
    const before = readTree(root);
    const change = { "a.txt": lines({ 1: "agent", 20: "mine" }), "scrap.txt": null };
    const { apply, revert } = finishedRun(root, change, { base: snapshotOf(root) });
    await apply({ commit });
    expect(readTree(root)).toEqual({ "a.txt": change["a.txt"], "draft.txt": "draft\n" });
    expect(show(root, "HEAD:a.txt")).toBe(commit ? lines({ 1: "agent" }) : lines());
    expect(statusOf(root)).toEqual([" M a.txt", "?? draft.txt"]);
    await revert();
    expect(readTree(root)).toEqual(before);
  });
});

test("commit:false leaves the index file and HEAD alone, and its revert keeps what the user did too", async () => {
  const root = scratchRepo({ "a.txt": lines() });
  const { apply, revert, run } = finishedRun(root, { "a.txt": lines({ 1: "agent", 10: "both" }) });
  writeFiles(root, { "a.txt": lines({ 10: "both" }) });
  const index = fs.readFileSync(path.join(root, ".git/index"));
  await apply({ commit: false });
  expect(fs.readFileSync(path.join(root, ".git/index"))).toEqual(index);
  expect(run.revert).toEqual({ previousHead: git(root, "rev-parse", "HEAD") });

  writeFiles(root, { "a.txt": lines({ 1: "agent", 10: "both", 20: "since" }) });
  git(root, "gc", "-q", "--prune=now");
  await revert();
  expect(read(root, "a.txt")).toBe(lines({ 10: "both", 20: "since" }));
});

test("a change that builds on uncommitted work is not committed alone", async () => {
  const root = scratchRepo();
  writeFiles(root, { "draft.txt": lines() });
  const { apply } = finishedRun(root, { "draft.txt": lines({ 1: "agent" }) }, { base: snapshotOf(root) });
  expect((await expectRefusal(root, apply, "CONFLICT", ["draft.txt"])).message).toContain("commit:false");
  await apply({ commit: false });
  expect(read(root, "draft.txt")).toBe(lines({ 1: "agent" }));
});

describe("an inplace run", () => {
  const change = { "a.txt": lines({ 1: "agent", 20: "mine" }), "added.txt": "added\n" };
  function inplace() {
    const root = scratchRepo({ "a.txt": lines() });
    writeFiles(root, { "a.txt": lines({ 20: "mine" }), "notes.txt": "notes\n" });
    const before = readTree(root);
    const run = finishedRun(root, change, { base: snapshotOf(root), isolation: "inplace" });
    edit(root, change);
    return { root, before, ...run };
  }

  test("commits what is already in the files, without the user's earlier work", async () => {
    const { root, apply } = inplace();
    git(root, "add", "-N", "added.txt");
    const files = readTree(root);
    await apply();
    expect(readTree(root)).toEqual(files);
    expect(show(root, "HEAD:a.txt")).toBe(lines({ 1: "agent" }));
    expect(statusOf(root)).toEqual([" M a.txt", "?? notes.txt"]);
  });

  test("commits nothing that the user has undone since, and none of their later work", async () => {
    const root = scratchRepo({ "a.txt": lines(), "b.txt": lines(), "gone.txt": "gone\n" });
    const result = {
      "a.txt": lines({ 1: "agent", 20: "unwanted" }),
      "b.txt": lines({ 1: "agent" }),
      "added.txt": "added\n",
      "gone.txt": null,
    };
    const { apply } = finishedRun(root, result, { base: snapshotOf(root), isolation: "inplace" });
    writeFiles(root, { "a.txt": lines({ 1: "agent" }), "b.txt": lines({ 1: "agent", 20: "later" }) });
    await apply();
    expect(git(root, "show", "--format=", "--name-only")).toBe("a.txt\nb.txt");
    for (const name of ["a.txt", "b.txt"]) expect(show(root, `HEAD:${name}`)).toBe(lines({ 1: "agent" }));
    expect(statusOf(root)).toEqual([" M b.txt"]);
  });

  test.each(["committed", "kept", "never applied"])("is reverted when %s, and saved first", async (how) => {
    const { root, before, apply, revert, run } = inplace();
    if (how !== "never applied") await apply({ commit: how === "committed" });
    await revert();
    expect(readTree(root)).toEqual(before);
    expect(statusOf(root)).toEqual([" M a.txt", "?? notes.txt"]);
    for (const [name, content] of Object.entries(change)) {
      expect(show(root, `refs/clicksmith/saved/${run.runId}:${name}`)).toBe(content);
    }
  });
});

test("simultaneous applies commit once each", async () => {
  const root = scratchRepo({ "a.txt": lines() });
  const first = finishedRun(root, { "a.txt": lines({ 1: "run 1" }) });
  const others = [8, 16].map((line) =>
    finishedRun(root, { "a.txt": lines({ [line]: `run ${line}` }) }, first),
  );
  await Promise.all([first, ...others].map(({ apply }) => apply()));
  expect(read(root, "a.txt")).toBe(lines({ 1: "run 1", 8: "run 8", 16: "run 16" }));
  expect(git(root, "rev-list", "--count", "HEAD")).toBe("4");
  expect([...statusOf(root), ...leftovers(root)]).toEqual([]);
  await expectRefusal(root, first.apply, "NO_CHANGES");
});

describe("while the files are being made ready", () => {
  /** A smudge filter runs after the working files were read and before they are replaced. */
  function meanwhile(root: string, script: string, { once = true } = {}) {
    const guard = once ? "[ -e .git/done ] ||" : "";
    fs.writeFileSync(path.join(root, ".git/info/attributes"), "z.txt filter=meanwhile\n");
    git(
      root,
      "config",
      "filter.meanwhile.smudge",
      `${guard} { touch .git/done; ${script}; } </dev/null >&2; cat`,
    );
  }
  const start = { "a.txt": lines(), "z.txt": "z\n" };
  const change = { "a.txt": lines({ 1: "agent" }), "new.txt": "agent\n", "z.txt": "Z\n" };

  test.each([
    ["in place", "echo saved >> a.txt"],
    ["by a rename", "(cat a.txt; echo saved) > a.tmp; mv a.tmp a.txt"],
  ])("an edit saved %s is merged in", async (_, script) => {
    const root = scratchRepo(start);
    const { apply } = finishedRun(root, change);
    meanwhile(root, script);
    await apply();
    expect(read(root, "a.txt")).toBe(`${change["a.txt"]}saved\n`);
    expect(statusOf(root)).toEqual([" M a.txt"]);
  });

  test("a file that appears in the way is kept, and the rest is taken back", async () => {
    const root = scratchRepo(start);
    const { apply } = finishedRun(root, change);
    meanwhile(root, "echo mine > new.txt");
    await expect(apply()).rejects.toMatchObject({ code: "FILE_IN_THE_WAY" });
    expect(readTree(root)).toEqual({ ...start, "new.txt": "mine\n" });
  });

  test("a file that keeps changing keeps every edit", async () => {
    const root = scratchRepo(start);
    const { apply } = finishedRun(root, change);
    meanwhile(root, "echo saved >> a.txt", { once: false });
    await expect(apply()).rejects.toMatchObject({ code: "CONFLICT", details: { conflicts: ["a.txt"] } });
    expect(readTree(root)).toEqual({ ...start, "a.txt": lines() + "saved\n".repeat(3) });
    expect(leftovers(root)).toEqual([]);
  });

  test("a commit that slips in is built upon", async () => {
    const root = scratchRepo(start);
    const { apply } = finishedRun(root, change);
    meanwhile(root, "git update-ref HEAD $(git commit-tree HEAD^{tree} -p HEAD -m Meanwhile)");
    await apply();
    expect(git(root, "log", "--format=%s")).toBe("Make the change\nMeanwhile\nStart");
    expect(statusOf(root)).toEqual([]);
  });
});
