// The fixtures are what users have on disk. Add one for a new format, and never change these.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { expect, onTestFinished, test } from "vitest";
import { createDaemonTestContext, replyOf } from "../src/testing/index.js";
import { OBEDIENT, outlineOf } from "./agents/kit.js";
import {
  bareDaemon,
  commitFiles,
  git,
  scratchFolder,
  scratchRepo,
  typesOf,
  writeFiles,
} from "./helpers/bare-daemon.js";

/** The sample holds its hash. */
const PAIRED_CREDENTIAL = "6a99c8b6856fb03ba09c43457b3d07b000db70b6feccb6ebedf1b9dce0644046";

test("a session, a run, its bundle and their logs open as the first release stored them", async () => {
  const cwd = scratchRepo();
  fs.cpSync(new URL("fixtures/stored-v1", import.meta.url), path.join(cwd, ".clicksmith"), {
    recursive: true,
  });
  const { ok, history } = await bareDaemon({ cwd });
  const [{ runId, sessionId, ...run }] = (await ok("GET /runs")).runs;
  expect(run).toMatchObject({ status: "applied", files: [{ path: "index.html" }], turns: [{ turn: 1 }] });
  const elements = [{ id: 1, screenshot: "data:image/png;base64,AAAA" }];
  expect(await ok(`GET /session/${sessionId}`)).toMatchObject({ status: "submitted", elements });
  expect(await ok(`GET /run/${runId}/bundle`)).toMatchObject({ v: 5, prompt: "text #1 Welcome", elements });
  expect(typesOf(await history({ sessionId }))).toEqual([
    "capture-ack",
    "agent-started",
    "agent-log",
    "plan-ready",
    "agent-done",
    "apply-started",
    "apply-done",
  ]);
});

test("a run that the first release applied can be reverted", async () => {
  const cwd = scratchRepo({ "index.html": "<h1>Hello</h1>\n" });
  commitFiles(cwd, { "index.html": "<h1>Welcome</h1>\n" });
  commitFiles(cwd, { "later.txt": "kept\n" });
  fs.cpSync(new URL("fixtures/stored-v1", import.meta.url), path.join(cwd, ".clicksmith"), {
    recursive: true,
  });
  const file = path.join(cwd, ".clicksmith/runs/37b8f2347741/run.json");
  const stored = fs.readFileSync(file, "utf8");
  const { runId, revert, turns } = JSON.parse(stored);
  // The trees are the sample's own. Its commits had another author and time.
  expect(git(cwd, "rev-parse", "HEAD~^{tree}")).toBe(turns[0].tree);
  fs.writeFileSync(
    file,
    stored
      .replaceAll('"/project', `"${cwd}`)
      .replaceAll(revert.previousHead, git(cwd, "rev-parse", "HEAD~2"))
      .replaceAll(revert.appliedCommit, git(cwd, "rev-parse", "HEAD~")),
  );

  const { ok, read } = await bareDaemon({ cwd });
  const reverted = await ok(`POST /revert/${runId}`, {});
  expect(reverted).toMatchObject({
    status: "reverted",
    revert: { revertCommit: git(cwd, "rev-parse", "HEAD") },
  });
  expect(["index.html", "later.txt"].map(read)).toEqual(["<h1>Hello</h1>\n", "kept\n"]);
  expect(git(cwd, "status", "--porcelain")).toBe("");
});

test("a conversation, a pairing, trust and grants hold as the first release stored them", async () => {
  const cwd = scratchRepo({ ".clicksmith/agents.config.json": '{ "defaultAgent": "direct" }\n' });
  const userStateDir = scratchFolder();
  fs.cpSync(new URL("fixtures/user-state-v1", import.meta.url), userStateDir, { recursive: true });
  for (const file of ["grants.json", "agents/ca8ad0ead337/agent.json"].map((name) =>
    path.join(userStateDir, name),
  )) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace('"/project"', JSON.stringify(cwd)));
  }
  const { client, daemon, cleanup } = await createDaemonTestContext({
    cwd,
    userStateDir,
    tmpDir: process.env.TEST_SCRATCH,
    scripts: { claude: OBEDIENT },
  });
  onTestFinished(cleanup);

  const panel = new DaemonClient({ url: daemon.url, authHeader: `Bearer ${PAIRED_CREDENTIAL}` });
  expect((await panel.listPairings()).pairings).toMatchObject([{ origin: "http://localhost:5173" }]);
  // Only a trusted config can name the default.
  expect((await client.listProviders()).providers.find((each) => each.default).id).toBe("direct");

  const [{ id, ...agent }] = await client.listAgents();
  expect(agent).toMatchObject({ title: "Stored", status: "idle", currentModeId: "acceptEdits" });
  const timeline = await client.getTimeline(id);
  expect([outlineOf(timeline)[1], replyOf(timeline)]).toEqual(["> run echo project", "agent\n"]);

  for (const word of ["project", "agent", "other"]) await client.sendMessage(id, `run echo ${word}`);
  expect((await client.waitForPermission(id)).title).toBe("echo other");
});

test("an open run of the first release keeps its work, moves out of the project, is previewed and goes on", async () => {
  const runId = "a3c5db011c70";
  const cwd = scratchFolder();
  git(cwd, "init", "-q");
  writeFiles(cwd, { "package.json": "{}\n", "a.txt": "one\n" });
  git(cwd, "add", "-A");
  // The sample names this commit by its hash.
  const date = "2027-01-01T00:00:00Z";
  const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  execFileSync("git", ["commit", "-qm", "Start"], { cwd, env });

  // That release made an ordinary worktree, with its entry named as here.
  const old = path.join(cwd, ".clicksmith/worktrees", runId);
  const first = path.join(scratchFolder(), `clicksmith-${runId}`);
  git(cwd, "worktree", "add", "-q", "-b", `clicksmith/${runId}`, first);
  fs.mkdirSync(path.dirname(old), { recursive: true });
  git(cwd, "worktree", "move", first, old);
  writeFiles(old, { "a.txt": "two\n" });
  git(old, "add", "-A");
  const refs = { base: "HEAD", "1/base": "HEAD", "1/tree": git(old, "write-tree") };
  for (const [name, value] of Object.entries(refs))
    git(cwd, "update-ref", `refs/clicksmith/runs/${runId}/${name}`, value);
  const metadata = path.join(cwd, ".git/clicksmith/sandboxes", runId);
  for (const [part, to] of Object.entries({ metadata, run: path.join(cwd, ".clicksmith/runs", runId) })) {
    const from = path.join(import.meta.dirname, "fixtures/open-run-v1", part);
    for (const name of fs.readdirSync(from))
      writeFiles(to, {
        [name]: fs.readFileSync(path.join(from, name), "utf8").replaceAll('"/project', `"${cwd}`),
      });
  }
  fs.copyFileSync(path.join(cwd, `.git/worktrees/clicksmith-${runId}/index`), path.join(metadata, "index"));
  writeFiles(old, { "by-hand.txt": "kept\n" });
  const spare = path.join(metadata, "../0123456789ab");
  writeFiles(spare, { "files/a.txt": "one\n", whole: "", clock: "" });

  const { ok, request, followUp, read } = await bareDaemon({ cwd });
  await ok("POST /app", {
    url: "http://localhost:1",
    port: 1,
    pid: process.pid,
    hotPreviews: true,
    secondServer: "off",
    configFiles: [],
    launch: { command: "false", args: [], cwd, env: {}, tls: false },
  });
  expect(await ok(`POST /preview/${runId}`, { turn: 1 })).toMatchObject({ kind: "tab" });
  const { credential } = await ok("GET /dev-server-credential");
  const shown = await request("GET /preview-source", undefined, { authorization: `Bearer ${credential}` });
  expect(shown.body.source.files).toEqual([{ path: "a.txt", content: btoa("two\n") }]);

  const { sandbox } = await followUp(runId, "echo new > b.txt");
  expect([sandbox.path.startsWith(cwd), fs.existsSync(old)]).toEqual([false, false]);
  await expect.poll(() => fs.existsSync(spare)).toBe(false);
  await ok(`POST /apply/${runId}`, {});
  expect(["a.txt", "by-hand.txt", "b.txt"].map(read)).toEqual(["two\n", "kept\n", "new\n"]);
});

test("consent holds as it was first stored, for the edit that it names and no other", async () => {
  const [cwd, userStateDir] = [scratchRepo(), scratchFolder()];
  writeFiles(cwd, { ".clicksmith/agents.config.json": '{ "checks": ["true"] }\n' });
  fs.cpSync(
    new URL("fixtures/waiting-v1/consent.json", import.meta.url),
    path.join(userStateDir, "consent.json"),
  );
  const { ok, run } = await bareDaemon({ cwd, userStateDir, bubblewrap: false });
  for (const [content, status] of [
    ["allowed", "passed"],
    ["other", "held"],
  ]) {
    const { runId } = await run(`echo ${content} > run.sh`);
    await expect.poll(async () => (await ok(`GET /run/${runId}`)).checks).toMatchObject([{ status }]);
  }
});

test("a queued follow-up can be sent as it was first stored", async () => {
  const first = await bareDaemon();
  const { runId } = await first.run("First", { agentId: "brief" });
  await first.close();
  const { root: cwd, config } = first;
  const sample = new URL("fixtures/waiting-v1/queued/ad45cd8c2be3", import.meta.url);
  fs.cpSync(sample, path.join(config.userStateDir, "queued", runId), { recursive: true });
  const record = `.clicksmith/runs/${runId}/run.json`;
  const queued = [{ id: "e33ed579144b", prompt: "echo queued > b.txt" }];
  writeFiles(cwd, { [record]: JSON.stringify({ ...JSON.parse(first.read(record)), queued }) });

  const { ok, settled } = await bareDaemon({ cwd });
  await ok(`POST /run/${runId}/queue`, {});
  expect(await settled(runId)).not.toHaveProperty("queued");
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(/# Request\n\necho queued > b.txt\n[^]*lint\n\nno-tabs/);
});
