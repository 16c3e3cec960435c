// Another tool's worktree as a run that follows its files.
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { commitFiles, git, writeFiles } from "../helpers/bare-daemon.js";
import { importing, pathsOf } from "./import-helpers.js";

/** Every file's name, size and time of change. */
const stateOf = (...folders: string[]) =>
  folders.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => {
      const { size, ctimeMs } = fs.lstatSync(path.join(folder, name));
      return [name, size, ctimeMs];
    }),
  );

test("its uncommitted edits count, and nothing is written to it through a follow-up and Apply", async () => {
  const { root, ok, worktree, followUp, read } = await importing({ traces: false });
  const folder = worktree("theirs", path.join(root, "dist/tools/their work"));
  commitFiles(folder, { "committed.txt": "1\n" });
  writeFiles(folder, { "staged.txt": "2\n" });
  git(folder, "add", "staged.txt");
  writeFiles(folder, { "src/new.txt": "3\r\n", "node_modules/x.js": "", "committed.txt": "4\n" });
  fs.rmSync(path.join(folder, "a.txt"));
  const state = () => [
    stateOf(folder, git(folder, "rev-parse", "--git-dir")),
    git(root, "rev-parse", "theirs"),
  ];
  const before = state();

  const run = await ok("POST /import", { folder: path.join(folder, "src") });
  expect(run.imported).toMatchObject({ name: "theirs", folder });
  expect(pathsOf(run)).toEqual(["a.txt", "committed.txt", "src/new.txt", "staged.txt"]);
  await ok("POST /consent", { runId: run.runId });
  await followUp(run.runId, "echo 5 >> committed.txt");
  await ok(`POST /apply/${run.runId}`);
  expect([read("committed.txt"), read("src/new.txt")]).toEqual(["4\n5\n", "3\r\n"]);
  expect(state()).toEqual(before);
});

test("each save replaces its one turn and runs the checks again, also after a restart", async () => {
  const { root, ok, worktree, untilDiffHas, ran, restart } = await importing();
  const folder = worktree("theirs");
  const { runId, files } = await ok("POST /import", { folder });
  expect(files).toEqual([]);
  await ok("POST /consent", { runId });
  for (const text of ["first", "second"]) {
    writeFiles(folder, { "b.txt": `${text}\n` });
    await expect.poll(ran).toContain(text);
  }
  for (const text of ["new folder", "made again"]) {
    fs.rmSync(path.join(folder, "deep"), { recursive: true, force: true });
    writeFiles(folder, { "deep/er/c.txt": text });
    await untilDiffHas(runId, text);
    writeFiles(folder, { "deep/er/c.txt": `${text}, edited` });
    await untilDiffHas(runId, `${text}, edited`);
  }

  const next = await restart(() => writeFiles(folder, { "b.txt": "meanwhile\n" }));
  await expect.poll(() => next.ok(`GET /run/${runId}/diff`)).toContain("meanwhile");
  await expect.poll(ran).toContain("meanwhile");
  const { turn, turns } = await next.ok(`GET /run/${runId}`);
  expect(turns).toMatchObject([{ turn }]);
  const refs = () => git(root, "for-each-ref", `refs/clicksmith/runs/${runId}/*/tree`).split("\n");
  await expect.poll(refs).toHaveLength(1);
});

test("a commit made there keeps the consent, and a merge of other commits ends it", async () => {
  const { ok, branch, worktree, ran } = await importing();
  branch("stranger", { "a.txt": "from elsewhere\n" });
  const folder = worktree("theirs");
  const { runId } = await ok("POST /import", { folder });
  await ok("POST /consent", { runId });
  const commit = commitFiles(folder, { "b.txt": "own\n" });
  writeFiles(folder, { "b.txt": "own, and more\n" });
  await expect.poll(ran).toContain("own, and more");
  expect((await ok(`GET /run/${runId}`)).imported).toMatchObject({ commit, isAllowed: true });

  git(folder, "merge", "--no-commit", "stranger");
  writeFiles(folder, { "c.txt": "saved during the merge\n" });
  await expect.poll(async () => (await ok(`GET /run/${runId}`)).imported.problem).toContain("A merge");
  expect(await ok(`GET /run/${runId}/diff`)).not.toContain("from elsewhere");
  const { turn } = await ok(`GET /run/${runId}`);
  git(folder, "commit", "-qm", "Merge");
  await expect.poll(async () => (await ok(`GET /run/${runId}`)).turn).toBeGreaterThan(turn);
  const run = await ok(`GET /run/${runId}`);
  expect(run).toMatchObject({ imported: { isAllowed: false }, needsConsent: { turn: run.turn } });
  expect(run.imported.problem).toBeUndefined();
});

test("a pull's files never pass for saves, however long git takes to move HEAD", async () => {
  const { root, ok, branch, worktree, untilDiffHas } = await importing({ traces: false });
  branch("stranger", { "a.txt": "from elsewhere\n" });
  const folder = worktree("theirs");
  const { runId } = await ok("POST /import", { folder });
  await ok("POST /consent", { runId });
  const hook = '#!/bin/sh\nif [ "$1" = prepared ] && grep -q theirs; then sleep 1; fi\n';
  fs.writeFileSync(path.join(root, ".git/hooks/reference-transaction"), hook, { mode: 0o755 });
  const pulling = promisify(execFile)("git", ["merge", "--ff-only", "stranger"], { cwd: folder });
  await untilDiffHas(runId, "from elsewhere");
  await expect.poll(async () => (await ok(`GET /run/${runId}`)).turn).toBe(2);
  expect((await ok(`GET /run/${runId}`)).imported).toMatchObject({ isAllowed: false, sinceTurn: 2 });
  await pulling;
});

test("a follow-up ends the following, and a worktree that is removed leaves its run whole", async () => {
  const { root, ok, worktree, followUp, untilDiffHas, read } = await importing({ traces: false });
  const folder = worktree("theirs");
  writeFiles(folder, { "b.txt": "first\n" });
  const first = await ok("POST /import", { folder });
  await ok("POST /consent", { runId: first.runId });
  await followUp(first.runId, "echo agent >> b.txt");

  const { runId } = await ok("POST /import", { folder });
  writeFiles(folder, { "b.txt": "second\n" });
  await untilDiffHas(runId, "second");
  expect(await ok(`GET /run/${first.runId}/diff`)).toContain("+first\n+agent");

  fs.rmSync(path.join(folder, "a.txt"));
  await untilDiffHas(runId, "deleted file");
  git(root, "worktree", "remove", "--force", folder);
  await expect.poll(async () => pathsOf(await ok(`GET /run/${runId}`))).toEqual(["b.txt"]);
  await ok(`POST /apply/${runId}`);
  expect(read("b.txt")).toBe("second\n");
});

test("a committed deletion outlasts the worktree, and a new one at that path is a new run", async () => {
  const { root, ok, worktree, untilDiffHas } = await importing({ traces: false, files: { "b.txt": "b\n" } });
  const folder = worktree("theirs");
  const { runId } = await ok("POST /import", { folder });
  fs.rmSync(path.join(folder, "a.txt"));
  await untilDiffHas(runId, "a/a.txt");
  git(folder, "commit", "-qam", "Delete");
  // The first step of the removal
  fs.rmSync(path.join(folder, "b.txt"));
  await untilDiffHas(runId, "a/b.txt");
  git(root, "worktree", "remove", "--force", folder);
  await expect.poll(async () => (await ok(`GET /run/${runId}`)).imported.folder).toBeUndefined();

  writeFiles(worktree("next", folder), { "c.txt": "" });
  expect((await ok("POST /import", { folder })).runId).not.toBe(runId);
  expect(pathsOf(await ok(`GET /run/${runId}`))).toEqual(["a.txt"]);
});

test("the run names the branch that is checked out there, and only a move of HEAD ends consent", async () => {
  const { ok, branch, worktree, untilDiffHas } = await importing({ traces: false });
  branch("stranger", { "a.txt": "from elsewhere\n" });
  const folder = worktree("theirs");
  const { runId } = await ok("POST /import", { folder });
  const stateNow = async () => (await ok(`GET /run/${runId}`)).imported;
  await ok("POST /consent", { runId });
  git(folder, "commit", "-qm", "Own", "--allow-empty");
  git(folder, "switch", "-qc", "renamed");
  writeFiles(folder, { "b.txt": "saved\n" });
  await expect.poll(stateNow).toMatchObject({ name: "renamed", isAllowed: true });
  await untilDiffHas(runId, "saved");
  git(folder, "switch", "-q", "stranger");
  await expect.poll(stateNow).toMatchObject({ name: "stranger", isAllowed: false });
});

test("its own git settings are not used, and a sparse checkout's missing files are no deletions", async () => {
  const { root, ok, worktree, ran } = await importing({ files: { "far/away.txt": "", "near/by.txt": "" } });
  const folder = worktree("theirs");
  git(folder, "sparse-checkout", "set", "near");
  git(folder, "config", "--worktree", "filter.x.clean", "tr a-z A-Z");
  writeFiles(folder, { ".gitattributes": "*.txt filter=x\n", "near/by.txt": "quiet\n" });
  const run = await ok("POST /import", { folder });
  expect(pathsOf(run)).toEqual([".gitattributes", "near/by.txt"]);
  expect([git(root, "show", `${run.turns[0].tree}:near/by.txt`), ran()]).toEqual(["quiet", ""]);
});
