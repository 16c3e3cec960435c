import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { NEVER } from "../helpers/config.js";
import { BOTH_WAYS, startSandboxes, userState } from "../helpers/sandboxes.js";
import { commitFiles, git, readTree, scratchFolder, scratchRepo, writeFiles } from "../helpers/scratch.js";

describe.each(BOTH_WAYS)("with bubblewrap: $bubblewrap", (way) => {
  test.each(["worktree", "branch"])(
    "a %s leaves the main tree alone, and leaves nothing behind",
    async (isolation) => {
      const root = scratchRepo();
      const before = userState(root);
      const { start, sh, snapshot } = await startSandboxes(root, way);
      const sandbox = await start({ isolation });
      const branch = `clicksmith/${sandbox.runId}`;
      expect(sandbox.info).toEqual({
        isolation,
        branch,
        path: path.join(root, ".clicksmith/worktrees", sandbox.runId),
        baseCommit: before.head,
      });
      expect(git(sandbox.info.path, "status", "--short", "--branch")).toBe(`## ${branch}`);
      expect(git(root, "worktree", "list").includes(branch)).toBe(isolation === "worktree");

      const script = "echo two > a.txt; git commit -qam Edit; echo new > b.txt; git log --format=%s";
      expect(await sh(sandbox, script)).toBe("Edit\nStart");
      expect((await snapshot(sandbox)).files).toEqual([
        { path: "a.txt", status: "modified" },
        { path: "b.txt", status: "added" },
      ]);
      await Promise.all([sandbox.dispose(), sandbox.dispose()]);
      expect(fs.existsSync(sandbox.info.path)).toBe(false);
      expect(git(root, "branch", "--format=%(refname:short)")).toBe("main");
      expect(git(root, "worktree", "list").split("\n")).toHaveLength(1);
      expect(userState(root)).toEqual(before);
    },
  );

  test("restore brings back a version on a new base", async () => {
    const root = scratchRepo();
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    await sh(sandbox, "echo first > b.txt");
    const first = await snapshot(sandbox);
    await sh(
      sandbox,
      "echo more >> a.txt; rm b.txt; mkdir c; echo d > c/.gitignore; touch c/d; git add -A; git commit -qm x",
    );
    await sandbox.restore(first, NEVER);
    expect(readTree(sandbox.info.path)).toEqual({ "a.txt": "one\n", "b.txt": "first\n" });

    const baseCommit = commitFiles(root, { "a.txt": "later\n" });
    await sandbox.restore({ baseCommit, tree: git(root, "rev-parse", "HEAD^{tree}") }, NEVER);
    expect(await sh(sandbox, "git rev-parse HEAD; git status --short")).toBe(baseCommit);
    expect(await snapshot(sandbox, 2)).toMatchObject({ baseCommit, files: [] });
  });

  test("for hooks it is on the user's branch with the commit staged, until it is restored", async () => {
    const root = scratchRepo();
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start();
    await sh(sandbox, "echo two > a.txt");
    const result = await snapshot(sandbox);
    await sandbox.stageForHooks(
      { head: result.baseCommit, tree: result.tree, branch: "main", hooksDir: "/none" },
      NEVER,
    );
    const script = "git status --short; git commit -qm Hook; git branch --show-current";
    expect(await sh(sandbox, script)).toBe("M  a.txt\nmain");
    expect(git(root, "rev-parse", "main")).toBe(result.baseCommit);
    await sandbox.restore(result, NEVER);
    expect(await sh(sandbox, "git branch --show-current")).toBe(sandbox.info.branch);
  });

  test("in place, the patch is what changed since the start, and nothing is ever put back", async () => {
    const root = scratchRepo();
    writeFiles(root, { "mine.txt": "mine\n" });
    const { start, sh, snapshot } = await startSandboxes(root, way);
    const sandbox = await start({ isolation: "inplace" });
    await sh(sandbox, "echo two > a.txt");
    const first = await snapshot(sandbox);
    expect(first.files).toEqual([{ path: "a.txt", status: "modified" }]);

    writeFiles(root, { "a.txt": "three\n" });
    const before = userState(root);
    await sandbox.restore(first, NEVER);
    await sandbox.dispose();
    expect(userState(root)).toEqual(before);
  });

  test("after a restart, a kept sandbox is as it was left and the others are swept", async () => {
    const root = scratchRepo();
    const first = await startSandboxes(root, way);
    const [kept, dropped] = [await first.start(), await first.start()];
    await first.sh(kept, "echo half > a.txt");
    await first.close();
    writeFiles(root, {
      [`.git/clicksmith/sandboxes/${kept.runId}/index.lock`]: "",
      ".git/clicksmith/sandboxes/.scratch-old/x": "",
    });

    const { sandboxes, snapshot, sh } = await startSandboxes(root, way);
    await sandboxes.sweep(new Set([kept.runId]), NEVER);
    expect(fs.existsSync(dropped.info.path)).toBe(false);
    expect(fs.existsSync(path.join(root, ".git/clicksmith/sandboxes/.scratch-old"))).toBe(false);
    expect(git(root, "branch", "--list", dropped.info.branch)).toBe("");
    expect(await sandboxes.attach(dropped.runId, NEVER)).toBeUndefined();
    const attached = await sandboxes.attach(kept.runId, NEVER);
    expect((await snapshot(attached)).files).toEqual([{ path: "a.txt", status: "modified" }]);
    expect(await sh(attached, "git status --short")).toBe(" M a.txt");
  });
});

test.each([
  ["no worktree can be added", (root) => writeFiles(root, { ".git/worktrees": "" })],
  ["a branch is named clicksmith", (root) => git(root, "branch", "clicksmith")],
])("falls back to a branch when %s", async (_, spoil) => {
  const root = scratchRepo();
  spoil(root);
  const sandbox = await (await startSandboxes(root)).start();
  expect(sandbox.info.isolation).toBe("branch");
  expect(git(sandbox.info.path, "status", "--short", "--branch")).toBe(`## ${sandbox.info.branch}`);
  await sandbox.dispose();
  expect(git(root, "for-each-ref", "refs/clicksmith", "refs/heads/clicksmith/")).toBe("");
});

describe("the base", () => {
  test("a dirty tree is refused with its files, ours and ignored ones aside", async () => {
    const root = scratchRepo({ "a.txt": "", "b.txt": "", ".gitignore": "*.log\n", ".clicksmith/kept": "" });
    const { open } = await startSandboxes(root);
    writeFiles(root, { "x.log": "", ".clicksmith/kept": "edit", ".clicksmith/runs/r": "" });
    await open();
    writeFiles(root, { "a.txt": "edit", "b.txt": "staged", "new/é f.txt": "" });
    git(root, "add", "b.txt");
    await expect(open()).rejects.toMatchObject({
      code: "DIRTY_TREE",
      details: { files: ["a.txt", "b.txt", "new/é f.txt"] },
    });
  });

  test("needs a commit and a ref that exists", async () => {
    const empty = scratchFolder();
    git(empty, "init", "-q");
    for (const options of [{}, { isolation: "inplace" }]) {
      await expect((await startSandboxes(empty)).open(options)).rejects.toMatchObject({ code: "NO_COMMITS" });
    }
    const { open } = await startSandboxes(scratchRepo());
    for (const baseRef of [
      "nope",
      "--all",
      "^HEAD",
      "HEAD..HEAD",
      "HEAD:a.txt",
      "HEAD\nHEAD",
      "HEAD@{99}",
      "@{u}",
    ]) {
      await expect(open({ baseRef })).rejects.toMatchObject({ code: "UNKNOWN_REF" });
    }
  });

  test("baseRef names an earlier commit", async () => {
    const root = scratchRepo();
    git(root, "tag", "-am", "First", "v1");
    commitFiles(root, { "a.txt": "two\n" });
    const { open } = await startSandboxes(root);
    expect(readTree((await open({ baseRef: "v1" })).info.path)).toEqual({ "a.txt": "one\n" });
  });

  test("includeUncommitted starts from the files as they are, and outlives git gc", async () => {
    const root = scratchRepo({ "a.txt": "one\n", "gone.txt": "x\n" });
    writeFiles(root, { "a.txt": "staged\n", ".clicksmith/staged": "" });
    git(root, "add", "-A");
    writeFiles(root, { "a.txt": "unstaged\n", "new.txt": "new\n" });
    fs.rmSync(path.join(root, "gone.txt"));
    const before = userState(root);
    const { start, sh, snapshot, sandboxes, patchFile } = await startSandboxes(root);
    const sandbox = await start({ includeUncommitted: true });
    expect(readTree(sandbox.info.path)).toEqual(before.files);
    expect(fs.existsSync(path.join(sandbox.info.path, ".clicksmith"))).toBe(false);

    await sh(sandbox, "echo agent >> new.txt");
    const result = await snapshot(sandbox);
    expect(result.files).toEqual([{ path: "new.txt", status: "modified" }]);
    await sandbox.dispose();
    expect(userState(root)).toEqual(before);
    git(root, "reflog", "expire", "--expire=now", "--all");
    git(root, "gc", "-q", "--prune=now");
    git(root, "fsck");
    expect(await text(sandboxes.patchOf(result))).toBe(fs.readFileSync(patchFile, "utf8"));
  });
});

describe("the place", () => {
  test("a copy of the repository has its own sandboxes, and leaves the original's alone", async () => {
    const root = scratchRepo();
    const first = await startSandboxes(root);
    const [kept, swept] = [await first.start(), await first.start()];
    await first.sh(kept, "echo half > a.txt");
    const copy = scratchFolder("copy");
    fs.cpSync(root, copy, { recursive: true });

    const { sandboxes, snapshot } = await startSandboxes(copy);
    await sandboxes.sweep(new Set([kept.runId]), NEVER);
    const attached = await sandboxes.attach(kept.runId, NEVER);
    expect(attached).toMatchObject({ isStale: true, info: { path: kept.info.path.replace(root, copy) } });
    expect((await snapshot(attached)).files).toEqual([{ path: "a.txt", status: "modified" }]);
    await attached.dispose();
    expect([kept, swept].map(({ info }) => readTree(info.path))).toEqual([
      { "a.txt": "half\n" },
      { "a.txt": "one\n" },
    ]);
  });

  test.each(["../elsewhere", "tmp/boxes", "src"])(
    "worktreeDir %s holds sandboxes without making the tree dirty",
    async (worktreeDir) => {
      const root = path.join(scratchFolder(), "repo");
      fs.renameSync(scratchRepo({ "src/a.txt": "one\n" }), root);
      const { start, sh, snapshot } = await startSandboxes(root, { projectConfig: { worktreeDir } });
      await start();
      const sandbox = await start();
      expect(path.dirname(sandbox.info.path)).toBe(path.resolve(root, worktreeDir));
      await sh(sandbox, "touch b.txt");
      expect((await snapshot(sandbox)).files).toEqual([{ path: "b.txt", status: "added" }]);
    },
  );

  test("worktreeDir may be on another file system", async ({ onTestFinished }) => {
    const worktreeDir = fs.mkdtempSync("/dev/shm/clicksmith-");
    onTestFinished(() => fs.rmSync(worktreeDir, { recursive: true }));
    const { start, prepare, close } = await startSandboxes(scratchRepo(), { projectConfig: { worktreeDir } });
    const spare = await prepare();
    const sandbox = await start();
    expect(sandbox).toBe(spare.sandbox);
    expect(readTree(sandbox.info.path)).toEqual({ "a.txt": "one\n" });
    await sandbox.dispose();
    const next = await prepare();
    await close();
    expect(fs.readdirSync(worktreeDir)).toEqual([next.runId]);
  });

  test("a link in place of the default folder is refused", async () => {
    const root = scratchRepo();
    fs.mkdirSync(path.join(root, ".clicksmith"));
    fs.symlinkSync(scratchFolder(), path.join(root, ".clicksmith/worktrees"));
    await expect((await startSandboxes(root)).open()).rejects.toMatchObject({ code: "UNSAFE_STATE" });
  });

  test("a later run takes over an earlier one's path, but never the user's", async () => {
    const root = scratchRepo();
    const { start, sh, sandboxes } = await startSandboxes(root);
    const earlier = await start();
    await sh(earlier, "touch earlier.txt");
    const disposing = earlier.dispose();
    const later = await sandboxes.open({ ...earlier.info, runId: "later", name: earlier.runId }, NEVER);
    expect(later.info.path).toBe(earlier.info.path);
    await disposing;
    expect(readTree(later.info.path)).toEqual({ "a.txt": "one\n" });
    await expect(
      sandboxes.open({ ...earlier.info, runId: "bad", name: "../.." }, NEVER),
    ).rejects.toMatchObject({
      code: "UNSAFE_STATE",
    });
    expect(readTree(root)).toEqual({ "a.txt": "one\n" });
  });

  test("eight open at once", async () => {
    const { start, prepare } = await startSandboxes(scratchRepo());
    const [, ...all] = await Promise.all([prepare(), ...Array.from({ length: 8 }, () => start())]);
    expect(new Set(all.map(({ info }) => info.path)).size).toBe(8);
    for (const { info } of all) expect(readTree(info.path)).toEqual({ "a.txt": "one\n" });
    await Promise.all(all.map((sandbox) => sandbox.dispose()));
  });
});

test("a sandbox's branch that the user has switched to outlasts the sandbox", async () => {
  const root = scratchRepo();
  const sandbox = await (await startSandboxes(root)).start({ isolation: "branch" });
  git(root, "switch", "-q", sandbox.info.branch);
  const commit = commitFiles(root, { mine: "" });
  await sandbox.dispose();
  expect(git(root, "rev-parse", "HEAD")).toBe(commit);
});
