import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bareDaemon, commitFiles, git, typesOf, writeFiles } from "../helpers/bare-daemon.js";

const HANG = "echo half > a.txt; echo working; sleep 600";

test("a run leaves its five files, and its events in order; apply commits once and cleans up", async () => {
  const { run, ok, request, read, root, history } = await bareDaemon();
  const previousHead = git(root, "rev-parse", "HEAD");
  const { runId, sandbox, ...ready } = await run("echo two > a.txt; echo 'Commit message: Say two'");
  expect(ready).toMatchObject({
    status: "plan-ready",
    exitCode: 0,
    revert: null,
    baseBranch: "main",
    files: [{ path: "a.txt", status: "modified" }],
  });
  expect(sandbox).toEqual({
    isolation: "worktree",
    path: path.join(root, ".clicksmith/worktrees", runId),
    branch: `clicksmith/${runId}`,
    baseCommit: previousHead,
  });
  expect(fs.readdirSync(path.join(root, ".clicksmith/runs", runId))).toEqual([
    "agent.log",
    "bundle.json",
    "diff.patch",
    "events.jsonl",
    "plan.md",
    "run.json",
  ]);
  expect(await ok(`GET /run/${runId}/plan`)).toBe("Commit message: Say two\n");
  expect(read("a.txt")).toBe("one\n");

  const answers = await Promise.all([1, 2, 3].map(() => request(`POST /apply/${runId}`)));
  const commit = git(root, "rev-parse", "HEAD");
  expect(answers.map(({ body }) => body)).toEqual([1, 2, 3].map(() => ({ applied: true, commit })));
  expect(git(root, "log", "--format=%s")).toBe("Say two\nStart");
  expect(await ok(`GET /run/${runId}`)).toMatchObject({
    status: "applied",
    revert: { previousHead, appliedCommit: commit },
  });
  expect([fs.existsSync(sandbox.path), git(root, "branch", "--list", sandbox.branch)]).toEqual([false, ""]);

  const events = await history({ runId });
  expect(typesOf(events)).toEqual([
    "agent-started",
    "agent-log",
    "plan-ready",
    "agent-done",
    "apply-started",
    "apply-done",
  ]);
  expect(events[2].diff).toBe(await ok(`GET /run/${runId}/diff`));

  expect(await ok(`POST /revert/${runId}`)).toMatchObject({ status: "reverted" });
  expect(await ok(`POST /revert/${runId}`)).toMatchObject({ status: "reverted" });
  expect([read("a.txt"), git(root, "rev-list", "--count", "HEAD")]).toEqual(["one\n", "3"]);
});

test.each([
  ["exit 3", /3/],
  ["kill -9 $$", /SIGKILL|137/],
])(
  "an agent that ends with `%s` fails its turn, and what it did can still be applied",
  async (end, error) => {
    const { run, ok, read, history } = await bareDaemon();
    const { runId, ...failed } = await run(`echo two > a.txt; ${end}`);
    expect(failed).toMatchObject({ status: "error", error: expect.stringMatching(error) });
    expect(typesOf(await history({ runId }))).toEqual(["agent-started", "agent-error"]);
    await ok(`POST /apply/${runId}`);
    expect(read("a.txt")).toBe("two\n");
  },
);

test("a working run refuses apply, discard and follow-up; cancel keeps its patch; discard keeps its files", async () => {
  const { start, ok, refused, socket, read } = await bareDaemon();
  const { until, events } = await socket();
  const runId = await start(HANG);
  await until("agent-log");
  expect(await refused(`POST /apply/${runId}`)).toMatchObject({
    status: 409,
    code: "RUN_BUSY",
    applied: false,
    conflicts: [],
  });
  expect(await refused(`POST /discard/${runId}`)).toMatchObject({ code: "RUN_BUSY" });
  expect(await refused(`POST /follow-up/${runId}`, { prompt: "x" })).toMatchObject({ code: "RUN_BUSY" });

  const { sandbox, ...canceled } = await ok(`POST /cancel/${runId}`);
  expect(canceled).toMatchObject({ status: "canceled", files: [{ path: "a.txt" }] });
  expect(await until("agent-done")).toMatchObject({ canceled: true });
  expect(typesOf(events())).toEqual(["agent-started", "agent-log", "agent-done"]);

  expect(await ok(`POST /discard/${runId}`)).toMatchObject({ status: "discarded" });
  expect([fs.existsSync(sandbox.path), read("a.txt")]).toEqual([false, "one\n"]);
  expect(await ok(`GET /run/${runId}/diff`)).toContain("+half");
  expect(await refused(`POST /apply/${runId}`)).toMatchObject({ code: "RUN_STATE" });
});

test("an empty patch is NO_CHANGES, and autoApply applies any other", async () => {
  const { run, refused, read } = await bareDaemon();
  const auto = { mode: "edit", autoApply: true };
  const empty = await run("true", auto);
  expect(await refused(`POST /apply/${empty.runId}`)).toMatchObject({
    status: 409,
    code: "NO_CHANGES",
    applied: false,
  });
  expect(await run("echo two > a.txt", auto)).toMatchObject({ status: "applied" });
  expect(read("a.txt")).toBe("two\n");
});

test("eight runs work at once, and the next ones wait their turn or can be canceled", async () => {
  const { start, ok, settled, socket } = await bareDaemon();
  const { until } = await socket();
  const working = await Promise.all(Array.from({ length: 8 }, () => start(HANG)));
  await until("agent-log", 8);
  const [dropped, waiting] = [await start("echo no > a.txt"), await start("echo two > a.txt")];
  expect(await ok(`GET /run/${waiting}`)).toMatchObject({ status: "pending" });
  expect(await ok(`POST /cancel/${dropped}`)).toMatchObject({ status: "canceled", files: [] });
  await ok(`POST /cancel/${working[0]}`);
  expect(await settled(waiting)).toMatchObject({ status: "plan-ready" });

  const page = await ok("GET /runs?limit=2");
  expect(page.runs.map(({ runId }) => runId)).toEqual([waiting, dropped]);
  expect((await ok(`GET /runs?cursor=${page.nextCursor}`)).runs).toHaveLength(8);
});

test("a daemon that stops interrupts its runs, and the next one applies their work", async () => {
  const first = await bareDaemon();
  const { until } = await first.socket();
  const runId = await first.start(HANG);
  await until("agent-log");
  const { ok, read, history } = await first.restart();
  expect(await until("agent-error")).toMatchObject({ runId });
  expect(await ok(`GET /run/${runId}`)).toMatchObject({ status: "interrupted" });
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("half\n");
  expect(typesOf(await history({ runId }))).toEqual([
    "agent-started",
    "agent-log",
    "agent-error",
    "apply-started",
    "apply-done",
  ]);
});

test("an abandoned sandbox is removed, and its run can still be followed up and applied", async () => {
  const { run, followUp, ok, read, root } = await bareDaemon({ sandboxTtlMs: 1 });
  const { runId, sandbox } = await run("echo two > a.txt");
  await expect.poll(() => fs.existsSync(sandbox.path)).toBe(false);
  git(root, "gc", "-q", "--prune=now");
  await followUp(runId, "echo three >> a.txt");
  await expect.poll(() => fs.existsSync(sandbox.path)).toBe(false);
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("two\nthree\n");
});

test("in place, one run works at a time, discard leaves the files and revert undoes them", async () => {
  const { run, start, ok, refused, read, root, socket } = await bareDaemon();
  const inplace = { isolation: "inplace" };
  writeFiles(root, { "mine.txt": "mine\n" });
  const { until } = await socket();
  const runId = await start(HANG, inplace);
  await until("agent-log");
  expect(
    await refused("POST /run", { prompt: "true", execution: { agentId: "sh", ...inplace } }),
  ).toMatchObject({ code: "INPLACE_BUSY" });
  await ok(`POST /cancel/${runId}`);
  await ok(`POST /discard/${runId}`);
  expect(read("a.txt")).toBe("half\n");

  await ok(`POST /revert/${(await run("echo more >> a.txt", inplace)).runId}`);
  expect([read("a.txt"), read("mine.txt")]).toEqual(["half\n", "mine\n"]);
});

test("uncommitted work can be included, and then apply makes no commit", async () => {
  const { run, ok, read, root } = await bareDaemon();
  writeFiles(root, { "a.txt": "mine\n" });
  const { runId } = await run("cat a.txt > copy.txt", { includeUncommitted: true });
  expect(await ok(`POST /apply/${runId}`)).toEqual({ applied: true });
  expect([read("copy.txt"), git(root, "status", "--porcelain")]).toEqual(["mine\n", " M a.txt\n?? copy.txt"]);
});

test("checks run after a turn, and what they write enters no later patch", async () => {
  const { run, followUp, socket, ok, root } = await bareDaemon();
  commitFiles(root, { "package.json": "{}", "pnpm-lock.yaml": "" });
  writeFiles(root, {
    ".clicksmith/agents.config.json": JSON.stringify({
      checks: { lint: "echo litter > litter.txt; echo bad; exit 1" },
    }),
  });
  await ok("POST /consent");
  const { until } = await socket();
  const { runId } = await run("echo two > a.txt");
  await until("check", 2);
  expect((await ok(`GET /run/${runId}`)).checks).toMatchObject([
    { name: "lint", status: "failed", output: expect.stringContaining("bad") },
  ]);
  const next = await followUp(runId, "echo '{ }' > package.json");
  expect(next).toMatchObject({
    files: [{ path: "a.txt" }, { path: "package.json" }],
    installCommand: "pnpm install",
  });
});

test("the plan keeps the last megabyte and the log all; neither a long plan nor a Latin-1 diff is sent inline", async () => {
  const { run, ok, history } = await bareDaemon();
  const { runId } = await run("printf 'caf\\351\\n' > a.txt; yes é | head -c 1500000; echo end");
  const plan = await ok(`GET /run/${runId}/plan`);
  expect(Buffer.byteLength(plan)).toBeLessThanOrEqual(1024 * 1024);
  expect(plan).toMatch(/^[é\n]{500000,}end\n$/);
  expect(Buffer.byteLength(await ok(`GET /run/${runId}/log`))).toBe(1_500_004);
  expect(Object.keys((await history({ runId })).at(-2)).toSorted()).toEqual([
    "files",
    "runId",
    "seq",
    "ts",
    "type",
  ]);
});

test("an agent whose log passes 1 GB is stopped, and its work is kept", async () => {
  const { root, run, followUp, ok, read } = await bareDaemon();
  const { runId } = await run("echo first");
  // A file with a hole in it stands for the earlier output.
  fs.truncateSync(`${root}/.clicksmith/runs/${runId}/agent.log`, 1024 ** 3 - "fits\n".length);
  expect(await followUp(runId, "echo fits")).toMatchObject({ status: "plan-ready" });
  expect(await followUp(runId, "echo two > a.txt; echo over; sleep 600")).toMatchObject({
    status: "error",
    error: expect.stringContaining("1 GB"),
  });
  await ok(`POST /apply/${runId}`, {});
  expect(read("a.txt")).toBe("two\n");
});
