import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/client";
import { replyOf } from "@clicksmith/daemon/testing";
import { expect, test, vi } from "vitest";
import { start } from "./helpers.js";

const typesOf = (timeline) => timeline.map(({ event }) => event.type);

test("a wait for idle covers every message that was accepted, not the idle state from before", async () => {
  const { client, createAgent } = await start();
  const { id } = await createAgent();
  const heard = [];
  client.on((event) => event.type === "agent_stream" && heard.push(event));
  await client.sendMessage(id, "One");
  await client.sendMessage(id, "Two");

  expect((await client.waitForAgentIdle(id)).status).toBe("idle");
  expect(typesOf(heard).filter((type) => type === "turn_completed")).toHaveLength(2);
  expect(replyOf(await client.getTimeline(id))).toBe("Hello.");
});

test("each create gives its own agent, and a list is asked for afresh", async () => {
  const { client, createAgent } = await start();
  const [first, second] = await Promise.all([createAgent("First"), createAgent("Second")]);
  expect([first.title, second.title]).toEqual(["First", "Second"]);
  expect(await client.listAgents()).toHaveLength(2);

  await client.deleteAgent(first.id);
  expect((await client.listAgents()).map(({ id }) => id)).toEqual([second.id]);
  const stored = (await client.listPersistedAgents()).find(({ title }) => title === "First");
  expect(await client.resumeAgent(stored.persistence)).toMatchObject({ title: "First", status: "idle" });
});

test("a wait for a permission never gives an answered one, and ends with a turn that does not ask", async () => {
  const { client, cwd, createAgent } = await start();
  const { id } = await createAgent();
  for (const behavior of ["deny", "allow"]) {
    await client.sendMessage(id, `Run: touch ${behavior}`);
    const request = await client.waitForPermission(id);
    expect(request.input.command).toBe(`touch ${behavior}`);
    await client.respondToPermission(id, request.id, { behavior });
    await client.waitForAgentIdle(id);
    expect(fs.existsSync(path.join(cwd, behavior))).toBe(behavior === "allow");
  }

  await client.sendMessage(id, "Just talk");
  await expect(client.waitForPermission(id, Number.POSITIVE_INFINITY)).rejects.toMatchObject({
    code: "NO_PERMISSION_ASKED",
  });
});

test("every send is acknowledged, and fails with the daemon's code", async () => {
  const { client, createAgent } = await start();
  const { id } = await createAgent();
  const refusals = {
    AGENT_NOT_FOUND: () => client.sendMessage("nobody", "Hi"),
    UNKNOWN_MODE: () => client.setAgentMode(id, "reckless"),
    PERMISSION_NOT_FOUND: () => client.respondToPermission(id, "none", { behavior: "allow" }),
    HANDLE_NOT_FOUND: () => client.resumeAgent({ provider: "claude", sessionId: "none" }),
    BAD_REQUEST: () => client.send({ type: "no_such_request" }),
    TOO_LARGE: () => client.sendMessage(id, "é".repeat(9 * 2 ** 20)),
  };
  for (const [code, call] of Object.entries(refusals)) {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ClickSmithError);
    expect(error.code).toBe(code);
  }
  await client.send({ type: "set_agent_mode", agentId: id, modeId: "plan" });
  expect((await client.getAgent(id)).currentModeId).toBe("plan");
});

test("a wait says what it waited for, obeys its signal, and fails when the client closes", async () => {
  const { client, createAgent } = await start();
  const { id } = await createAgent();
  await client.sendMessage(id, "Hang");
  await expect(client.waitForAgentIdle(id, 20)).rejects.toMatchObject({
    code: "TIMEOUT",
    message: expect.stringContaining(`20 ms for agent ${id} to be idle`),
  });
  await expect(client.waitForPermission(id, { timeout: 20 })).rejects.toThrow("to ask for a permission");
  await expect(client.waitForAgentIdle(id, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: "TimeoutError",
  });

  const waiting = client.waitForAgentIdle(id).catch((error) => error);
  await client.ping();
  await client.close();
  expect(await waiting).toMatchObject({ code: "DISCONNECTED" });
  await expect(client.cancelAgent(id)).rejects.toMatchObject({ code: "DISCONNECTED" });

  await client.connect();
  await client.cancelAgent(id);
  expect(typesOf(await client.getTimeline(id)).at(-1)).toBe("turn_canceled");
});

test("a listener that throws does not stop the others", async () => {
  const { client, createAgent } = await start();
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  const heard = [];
  const stop = client.on(() => {
    throw new Error("Mine");
  });
  client.on((event) => heard.push(event));
  const { id } = await createAgent();
  stop();
  expect(heard).toContainEqual({
    type: "agent_state",
    agentId: id,
    payload: expect.objectContaining({ id }),
  });
  expect(report).toHaveBeenCalledWith(expect.any(String), new Error("Mine"));
  report.mockRestore();
});

test("receive() gives the raw messages until the client closes, and its queue is bounded", async () => {
  const { client, createAgent } = await start({
    scripts: {
      claude: [
        { flood: 5100, tools: true },
        { flood: 5100, tools: true },
      ],
    },
  });
  const neglected = client.receive();
  const reading = (async () => {
    const messages = [];
    for await (const message of client.receive()) messages.push(message);
    return messages;
  })();
  const { id } = await createAgent();
  await client.sendMessage(id, "Go");
  await client.waitForAgentIdle(id);
  const timeline = await client.getTimeline(id);
  await client.close();

  const streamed = (await reading).filter(({ type }) => type === "agent_stream");
  expect(timeline.length).toBeGreaterThan(10_000);
  expect(streamed.map(({ payload }) => payload.seq)).toEqual(timeline.map(({ seq }) => seq));
  await expect(async () => {
    for await (const { type } of neglected) expect(type).toBeTypeOf("string");
  }).rejects.toMatchObject({ code: "TOO_LARGE" });
});
