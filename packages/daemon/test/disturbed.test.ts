// What users do to a project behind the daemon's back.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  APP,
  bareDaemon,
  commitFiles,
  git,
  markAt,
  scratchFolder,
  scratchRepo,
  typesOf,
} from "./helpers/bare-daemon.js";

const remove = (...parts: string[]) => fs.rmSync(path.join(...parts), { recursive: true });

test("after `git init`, the daemon that asked for it runs the marks that it refused", async () => {
  const cwd = scratchFolder();
  const { ok, refused, settled, read, history } = await bareDaemon({ cwd });
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  const submit = { sessionId, prompt: "echo two > a.txt", execution: { agentId: "sh" } };
  expect(await refused("POST /submit", submit)).toMatchObject({ code: "NOT_A_REPOSITORY" });

  git(cwd, "init", "-q");
  commitFiles(cwd, { "a.txt": "one\n" });
  await ok("POST /capture", { sessionId, app: APP, element: markAt("a.txt", 1) });
  const { runId, sandbox } = await settled((await ok("POST /submit", submit)).runId);
  expect(sandbox.path).toBe(path.join(cwd, ".clicksmith/worktrees", runId));
  await ok(`POST /apply/${runId}`);
  expect([read("a.txt"), git(cwd, "status", "--porcelain")]).toEqual(["two\n", ""]);
  expect(await ok(`GET /run/${runId}`)).toMatchObject({ status: "applied" });
  expect(typesOf(await history({ sessionId })).slice(0, 2)).toEqual(["capture-ack", "capture-ack"]);
});

test("a sandbox that was deleted between turns is made again", async () => {
  const { run, followUp, ok, read, root } = await bareDaemon();
  const { runId, sandbox } = await run("echo two >> a.txt");
  remove(sandbox.path);
  git(root, "worktree", "prune");
  expect(await followUp(runId, "echo three >> a.txt")).toMatchObject({ status: "plan-ready" });
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("one\ntwo\nthree\n");
});

test("a turn whose sandbox is deleted fails, and costs no earlier turn", async () => {
  const { run, ok, socket, settled, read } = await bareDaemon();
  const { runId, sandbox } = await run("echo two >> a.txt");
  const { until } = await socket();
  await ok(`POST /follow-up/${runId}`, { prompt: "echo working; while [ -e a.txt ]; do sleep 0.05; done" });
  await until("agent-log");
  remove(sandbox.path);
  expect(await settled(runId)).toMatchObject({ status: "error", error: expect.stringContaining("deleted") });
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("one\ntwo\n");
});

test("with .clicksmith deleted, lists still answer, an open run shows its change, and git sees none of it", async () => {
  const { run, ok, read, root } = await bareDaemon();
  const { runId } = await run("echo two > a.txt");
  await ok(`POST /discard/${(await run("true")).runId}`);
  remove(root, ".clicksmith");
  expect(await ok("GET /sessions")).toEqual({ sessions: [] });
  expect((await ok("GET /runs")).runs).toMatchObject([{ runId }]);
  expect(await ok(`GET /run/${runId}/diff`)).toContain("+two");
  await ok(`POST /apply/${runId}`);
  expect([read("a.txt"), git(root, "status", "--porcelain")]).toEqual(["two\n", ""]);
});

test("an old run that is deleted or damaged under a running daemon costs no other", async () => {
  const first = await bareDaemon({ logLevel: "silent" });
  const [deleted, damaged, whole] = [
    await first.run("true"),
    await first.run("true"),
    await first.run("true"),
  ];
  const { ok, history, root } = await first.restart();
  await ok("GET /runs");
  remove(root, ".clicksmith/runs", deleted.runId);
  fs.writeFileSync(path.join(root, ".clicksmith/runs", damaged.runId, "run.json"), "{");
  expect((await ok("GET /runs")).runs).toMatchObject([{ runId: whole.runId }]);
  const after = { [deleted.runId]: 0, [whole.runId]: 2 };
  expect(await history({ all: true, after })).toMatchObject([{ runId: whole.runId, seq: 3 }]);
});

test("a daemon whose project has moved away does not bring the old folder back", async () => {
  const { refused, root } = await bareDaemon({ logLevel: "silent" });
  fs.renameSync(root, path.join(scratchFolder(), "moved"));
  expect(await refused("POST /capture", { app: APP, element: markAt("a.txt", 1) })).toMatchObject({
    status: 409,
  });
  expect(fs.existsSync(root)).toBe(false);
});

/** Replaces the history by one commit, and deletes every object that no ref holds. */
function squashAndPrune(root: string) {
  git(root, "update-ref", "HEAD", git(root, "commit-tree", "HEAD^{tree}", "-m", "All").trim());
  git(root, "reflog", "expire", "--expire=now", "--all");
  git(root, "gc", "-q", "--prune=now");
}

test.each([
  ["history is rewritten and pruned", ({ root }) => squashAndPrune(root)],
  ["the cache folder is deleted", ({ config }) => remove(config.cacheDir)],
  ["the sandboxes' git directories are deleted", ({ root }) => remove(root, ".git/clicksmith")],
])("after %s, runs are still followed up, applied and reverted", async (_, disturb) => {
  const daemon = await bareDaemon({ cwd: scratchRepo({ "package.json": "{}", "a.txt": "one\n" }) });
  const { run, followUp, ok, read, root } = daemon;
  const applied = await run("echo new > b.txt");
  await ok(`POST /apply/${applied.runId}`);
  const { runId } = await run("echo two >> a.txt");
  disturb(daemon);
  await followUp(runId, "echo three >> a.txt");
  await ok(`POST /apply/${runId}`);
  await ok(`POST /revert/${applied.runId}`);
  expect([read("a.txt"), fs.existsSync(path.join(root, "b.txt"))]).toEqual(["one\ntwo\nthree\n", false]);
});

test("in a repository that was replaced, a run says what it lost, and its patch still applies", async () => {
  const { run, ok, refused, read, root } = await bareDaemon({ logLevel: "silent" });
  const applied = await run("echo new > b.txt");
  await ok(`POST /apply/${applied.runId}`);
  const { runId } = await run("echo two >> a.txt");
  remove(root, ".git");
  git(root, "init", "-q");
  commitFiles(root, { "c.txt": "" });
  for (const route of [`apply/${runId}`, `follow-up/${runId}`, `revert/${applied.runId}`]) {
    expect(
      await refused(`POST /${route}`, route.startsWith("follow") ? { prompt: "true" } : {}),
    ).toMatchObject({
      status: 409,
      error: expect.stringMatching(/^Git no longer has .* `clicksmith diff`/),
    });
  }
  execFileSync("git", ["apply"], { cwd: root, input: await ok(`GET /run/${runId}/diff`) });
  expect(read("a.txt")).toBe("one\ntwo\n");
});

test("after `git clean -xfd`, an open run outlives a restart, and a finished one says what became of it", async () => {
  const first = await bareDaemon();
  const applied = await first.run("echo new > b.txt");
  await first.ok(`POST /apply/${applied.runId}`);
  const { runId } = await first.run("echo two > a.txt");
  git(first.root, "clean", "-xfdq");
  expect(await first.refused(`POST /revert/${applied.runId}`)).toMatchObject({
    status: 404,
    error: expect.stringContaining("git clean"),
  });

  const { ok, read } = await first.restart();
  expect(await ok(`GET /run/${runId}/diff`)).toContain("+two");
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("two\n");
});
