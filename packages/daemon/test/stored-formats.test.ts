// The fixtures are what users have on disk. Add one for a new format, and never change these.
import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { expect, onTestFinished, test } from "vitest";
import { createDaemonTestContext, replyOf } from "../src/testing/index.js";
import { OBEDIENT, outlineOf } from "./agents/kit.js";
import { bareDaemon, scratchFolder, scratchRepo, typesOf } from "./helpers/bare-daemon.js";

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
