import { expect, test } from "vitest";
import { APP, bareDaemon, markAt, typesOf } from "../helpers/bare-daemon.js";

test("a bad frame gets an error, and the socket stays open", async () => {
  const { send, until, frames } = await (await bareDaemon()).socket();
  expect(frames[0].message).toEqual({ type: "session_state", payload: { agents: [], protocolVersion: 1 } });
  const bad = [
    "{",
    "[]",
    '{"type":"dance"}',
    '{"type":"subscribe"}',
    '{"type":"subscribe","runId":"nope"}',
    `{"x":"${"x".repeat(17_000_000)}"}`,
  ];
  for (const frame of [...bad, { type: "ping" }]) send(frame);
  expect(await until("pong")).toEqual({ type: "pong" });
  expect(frames.slice(1, -1).map(({ code }) => code)).toEqual([
    "BAD_REQUEST",
    "BAD_REQUEST",
    "BAD_REQUEST",
    "BAD_REQUEST",
    "RUN_NOT_FOUND",
    "TOO_LARGE",
  ]);
});

test("a message with an id gets one reply, and one without gets a status when it fails", async () => {
  const { send, until, frames } = await (await bareDaemon()).socket();
  send({ type: "session", id: 0, message: { type: "list_agents_request" } });
  send({ type: "session", id: "b", message: { type: "dance" } });
  send({ type: "session", id: "c" });
  send({ type: "session", message: { type: "cancel_agent_request", agentId: "nope" } });
  await until("reply", 3);
  expect((await until("session", 2)).message).toMatchObject({
    type: "status",
    payload: { status: "error", code: "AGENT_NOT_FOUND" },
  });
  const replies = Object.fromEntries(
    frames.filter(({ type }) => type === "reply").map(({ id, result, error }) => [id, result ?? error.code]),
  );
  expect(replies).toEqual({ 0: { agents: [] }, b: "BAD_REQUEST", c: "BAD_REQUEST" });
});

test("a subscription narrows a socket, and a session's includes its runs", async () => {
  const { ok, run, settled, socket } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  const [narrow, wide, silent] = [await socket(), await socket(), await socket("?live=0")];
  narrow.send({ type: "subscribe", sessionId });
  await narrow.until("subscribed");

  const other = await run("true");
  const { runId } = await settled(
    (await ok("POST /submit", { sessionId, prompt: "true", execution: { agentId: "sh" } })).runId,
  );
  for (const each of [narrow, wide, silent]) {
    each.send({ type: "ping" });
    await each.until("pong");
  }
  expect(typesOf(narrow.events())).toEqual(["capture-ack", "agent-started", "plan-ready", "agent-done"]);
  expect(new Set(wide.events().map((event) => event.runId))).toEqual(new Set([other.runId, runId]));
  expect(silent.frames).toHaveLength(2);
});

test("a session that goes into a follow-up includes that run, live and in a replay", async () => {
  const { ok, run, followUp, socket, history } = await bareDaemon();
  const { runId } = await run("true");
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("a.txt", 1) });
  const { send, until } = await socket();
  send({ type: "subscribe", sessionId });
  await until("subscribed");
  await followUp(runId, "true", { sessionId });
  expect(await until("agent-started")).toMatchObject({ runId, turn: 2 });
  expect((await history({ sessionId })).at(-1)).toMatchObject({ type: "agent-done", runId });
});

test("catching up replays what was missed, runs that began meanwhile included, and nothing older", async () => {
  const { run, history } = await bareDaemon();
  const [, seen] = [await run("true"), await run("true")];
  const since = new Date(Date.now() + 1).toISOString();
  await expect.poll(() => new Date().toISOString() > since).toBe(true);
  const missed = await run("true");
  const events = await history({ all: true, after: { [seen.runId]: 2, gone: 7 }, since });
  expect(events.map(({ runId, seq }) => [runId, seq])).toEqual([
    [seen.runId, 3],
    [missed.runId, 1],
    [missed.runId, 2],
    [missed.runId, 3],
  ]);
});

test("a reader that stalls gets every event, once and in order, when it reads again", async () => {
  const { run, socket } = await bareDaemon();
  const { ws, until, events } = await socket();
  ws.pause();
  await run("seq 1 2000000");
  ws.resume();
  await until("agent-done");
  expect(events().map(({ seq }) => seq)).toEqual(events().map((_, index) => index + 1));
  const lines = events()
    .map(({ chunk }) => chunk ?? "")
    .join("")
    .trimEnd()
    .split("\n");
  expect([lines.length, lines.every((line, index) => line === `${index + 1}`)]).toEqual([2_000_000, true]);
});
