import { DaemonClient } from "@clicksmith/client";
import { startDaemon } from "@clicksmith/daemon";
import { createRepository } from "@clicksmith/daemon/testing";
import { expect, onTestFinished, test } from "vitest";
import { clientBehindRelay, mark, start } from "./helpers.js";

/** Each log's sequence numbers, in the order in which they were heard. */
function seqsByLog(events) {
  const logs = {};
  for (const event of events.filter((each) => "seq" in each)) {
    (logs[event.runId ?? event.agentId ?? event.sessionId] ??= []).push(event.seq);
  }
  return logs;
}

test("a client that is cut off in a flood hears the same as one that never was", async () => {
  const { daemon, client, createAgent } = await start();
  const flaky = await clientBehindRelay(daemon);
  const steady = [];
  client.on((event) => steady.push(event));

  const { id } = await createAgent();
  const stop = flaky.client.on((event) => event.seq === 2 && (stop(), flaky.cut()));
  await client.sendMessage(id, "Flood");
  await expect.poll(flaky.states).toEqual(["lost"]);
  await client.sendMessage(id, "Flood again");
  // A session, a run and an agent that the flaky client has never heard of.
  const { sessionId } = await client.capture(mark);
  const { runId } = await client.submit({ sessionId, prompt: "Write", execution: { agentId: "claude" } });
  await client.waitForRun(runId);
  await client.sendMessage(id, "Flood while it catches up");
  flaky.mend();

  await client.waitForAgentIdle(id);
  await expect.poll(flaky.states).toEqual(["lost", "restored"]);
  await flaky.client.ping();
  expect(Object.keys(seqsByLog(steady))).toHaveLength(4);
  expect(seqsByLog(flaky.events)).toEqual(seqsByLog(steady));
});

test("a narrowed client catches up on its own subscriptions alone, though they overlap", async () => {
  const { daemon, client } = await start();
  const { sessionId } = await client.capture(mark);
  const { runId } = await client.submit({ sessionId, prompt: "Write", execution: { agentId: "claude" } });
  await client.waitForRun(runId);
  const narrow = await clientBehindRelay(daemon, { live: false });
  await narrow.client.subscribe({ sessionId });
  await narrow.client.subscribe({ runId, after: { [runId]: seqsByLog(narrow.events)[runId].at(-1) } });
  await expect(narrow.client.subscribe({ runId: "none" })).rejects.toMatchObject({ code: "RUN_NOT_FOUND" });

  narrow.cut();
  await client.capture(mark);
  await client.apply(runId);
  narrow.mend();
  await expect.poll(narrow.states).toEqual(["lost", "restored"]);

  const logs = seqsByLog(narrow.events);
  expect(Object.keys(logs).sort()).toEqual([sessionId, runId].sort());
  expect(logs[runId]).toEqual(logs[runId].map((_, index) => index + 1));
  expect(narrow.events.map(({ type }) => type)).toContain("apply-done");
});

test("after hundreds of sessions, whose positions it has dropped, it still repeats none", async () => {
  const { daemon, client } = await start();
  const flaky = await clientBehindRelay(daemon);
  const capture = (index: number) =>
    client.capture({ ...mark, app: { url: "http://localhost/", route: `/${index}` } });
  for (let index = 0; index < 300; index++) await capture(index);
  await flaky.client.ping();
  flaky.cut();
  await Promise.all([capture(0), capture(300)]);
  flaky.mend();
  await expect.poll(flaky.states).toEqual(["lost", "restored"]);
  expect(flaky.events.filter(({ type }) => type === "capture-ack")).toHaveLength(302);
});

test("a wait outlives a break, and a call that was under way does not", async () => {
  const { daemon, client, createAgent } = await start();
  const flaky = await clientBehindRelay(daemon);
  const { id } = await createAgent();
  await client.sendMessage(id, "Hang");
  const idle = flaky.client.waitForAgentIdle(id);
  const call = flaky.client.call("waitForAgent", { agentId: id, until: "idle" });
  await flaky.client.ping();

  flaky.cut();
  flaky.mend();
  await expect(call).rejects.toMatchObject({ code: "DISCONNECTED" });
  await client.cancelAgent(id);
  expect((await idle).status).toBe("idle");
});

test("with reconnect off, a break closes the client and fails its waits", async () => {
  const { daemon, client, createAgent } = await start();
  const once = await clientBehindRelay(daemon, { reconnect: false });
  const { id } = await createAgent();
  await client.sendMessage(id, "Hang");
  const idle = once.client.waitForAgentIdle(id);
  await once.client.ping();
  once.cut();
  await expect(idle).rejects.toMatchObject({ code: "DISCONNECTED" });
  expect(once.states()).toEqual(["closed"]);
});

test("a revoked credential ends the retries, and says why", async () => {
  const { daemon, client } = await start();
  const { credential } = await client.pair({ code: (await client.createPairingCode()).code });
  const panel = await clientBehindRelay(daemon, { authHeader: `Bearer ${credential}` });
  await client.revokePairing((await client.listPairings()).pairings[0].id);
  await expect.poll(panel.states).toEqual(["lost", "closed"]);
  expect(panel.events.at(-1).error.code).toBe("UNAUTHORIZED");
  await expect(panel.client.connect()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

test("a discovered client follows its daemon through a restart on another port", async () => {
  const { root: cwd } = await createRepository({ tmpDir: process.env.TEST_SCRATCH });
  await expect(DaemonClient.discover({ cwd })).rejects.toMatchObject({ code: "NO_DAEMON" });
  const first = await startDaemon({ cwd, port: 0 });
  const client = await DaemonClient.discover({ cwd });
  onTestFinished(() => client.close());
  const events = [];
  client.on((event) => events.push(event));
  await client.connect();
  const { sessionId } = await client.capture(mark);
  const unconnected = await DaemonClient.discover({ cwd });

  await first.close();
  const second = await startDaemon({ cwd, port: 0 });
  onTestFinished(second.close);
  await unconnected.capture(mark);
  await expect.poll(() => events.at(-1)).toEqual({ type: "connection", state: "restored" });
  expect(client.url).toBe(second.url);
  expect(seqsByLog(events)).toEqual({ [sessionId]: [1, 2] });
});
