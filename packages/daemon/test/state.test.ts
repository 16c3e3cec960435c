import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { startDaemon } from "../dist/index.js";
import { APP, bareDaemon, git, markAt, scratchFolder, scratchRepo, typesOf } from "./helpers/bare-daemon.js";

test("outside a repository, marks are kept in the cache and a run is refused", async () => {
  const cwd = scratchFolder();
  const { ok, refused, config } = await bareDaemon({ cwd });
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  expect(
    await refused("POST /submit", { sessionId, prompt: "true", execution: { agentId: "sh" } }),
  ).toMatchObject({ status: 409, code: "NOT_A_REPOSITORY" });
  expect(fs.readdirSync(cwd)).toEqual([]);
  expect(fs.existsSync(path.join(config.storageRoot, "sessions", `${sessionId}.json`))).toBe(true);
});

test("the state folder ignores itself, all but the config, also after a git clean", async () => {
  const { ok, run, root } = await bareDaemon();
  await run("echo two > a.txt");
  git(root, "clean", "-ffdxq");
  await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  expect((await run("echo three > a.txt")).status).toBe("plan-ready");
  fs.writeFileSync(path.join(root, ".clicksmith/agents.config.json"), "{}");
  expect(git(root, "status", "--porcelain", "-uall")).toBe("?? .clicksmith/agents.config.json");
});

test("a run that git tracks, or that is a link, is not taken for state", async () => {
  const first = await bareDaemon();
  const [tracked, linked, own] = [await first.run("true"), await first.run("true"), await first.run("true")];
  const { ok, refused } = await first.restart(() => {
    git(first.root, "add", "-f", `.clicksmith/runs/${tracked.runId}/run.json`);
    const [folder, away] = [
      path.join(first.root, ".clicksmith/runs", linked.runId),
      path.join(scratchFolder(), "run"),
    ];
    fs.renameSync(folder, away);
    fs.symlinkSync(away, folder);
  });
  expect((await ok("GET /runs")).runs.map(({ runId }) => runId)).toEqual([own.runId]);
  expect(await refused(`POST /apply/${tracked.runId}`)).toMatchObject({ status: 404, code: "RUN_NOT_FOUND" });
});

test("a state folder that is a link stops the daemon, and nothing is written through it", async () => {
  const [cwd, target] = [scratchRepo(), scratchFolder()];
  fs.symlinkSync(target, path.join(cwd, ".clicksmith"));
  await expect(startDaemon({ cwd, port: 0 })).rejects.toMatchObject({ code: "UNSAFE_STATE" });
  expect(fs.readdirSync(target)).toEqual([]);
});

test("one damaged record costs no other", async () => {
  const first = await bareDaemon({ logLevel: "silent" });
  const [damaged, whole] = [await first.run("echo x > a.txt"), await first.run("echo two > a.txt")];
  const { ok, read } = await first.restart(() => {
    fs.writeFileSync(path.join(first.root, `.clicksmith/runs/${damaged.runId}/run.json`), '{"runId":');
    fs.writeFileSync(path.join(first.root, `.clicksmith/sessions/${damaged.sessionId}.json`), "null");
  });
  expect((await ok("GET /sessions")).sessions).toHaveLength(1);
  await ok(`POST /apply/${whole.runId}`);
  expect(read("a.txt")).toBe("two\n");
});

test("events that a dying daemon stored the state for, but did not log, are there after the restart", async () => {
  const first = await bareDaemon();
  const { runId } = await first.run("echo two > a.txt");
  const log = path.join(first.root, `.clicksmith/runs/${runId}/events.jsonl`);
  const { history } = await first.restart(() =>
    fs.writeFileSync(log, `${first.read(log).split("\n")[0]}\n{"seq":2,"ty`),
  );
  expect(typesOf(await history({ runId }))).toEqual(["agent-started", "plan-ready", "agent-done"]);
});

test("after a restart, a run that git tracks or that was deleted is not listed", async () => {
  const first = await bareDaemon();
  const runIds: string[] = [];
  for (const _ of ["tracked", "deleted", "kept"]) {
    const { runId } = await first.run("true");
    runIds.push((await first.ok(`POST /discard/${runId}`)).runId);
  }
  const [tracked, deleted, kept] = runIds;
  const open = (await first.run("true")).runId;
  const listed = async ({ ok }) => (await ok("GET /runs")).runs.map(({ runId }) => runId);

  const second = await first.restart();
  expect(await listed(second)).toEqual([open, kept, deleted, tracked]);
  const third = await second.restart(() => {
    git(first.root, "add", "-f", `.clicksmith/runs/${tracked}/run.json`);
    fs.rmSync(path.join(first.root, ".clicksmith/runs", deleted), { recursive: true });
  });
  expect(await listed(third)).toEqual([open, kept]);
});
