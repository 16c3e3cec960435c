import fs from "node:fs";
import path from "node:path";
import { AgentSnapshot, AgentStreamRecord } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { replyOf } from "../../src/testing/index.js";
import { isAlive, scratchFolder, sharedDaemon } from "./kit.js";

const { ctx, create, turn, reply, outline } = sharedDaemon({
  providers: [{ id: "gone", command: "no-such-agent-program" }],
});
const done = (text: string, end = "turn_completed") => ["turn_started", `> ${text}`, end];

async function hanging(id: string) {
  await ctx.client.sendMessage(id, "hang");
  await expect.poll(async () => replyOf(await ctx.client.getTimeline(id))).toMatch(/^\d+$/);
}

test("each create gives its own agent, and a wait refers to the turns accepted so far", async () => {
  const heard = [];
  const stop = ctx.client.on((event) => heard.push(event));
  const [first, second] = await Promise.all([
    create({ title: "First" }),
    create({ provider: "codex", initialPrompt: "Hello\nagain" }),
  ]);
  expect(AgentSnapshot.parse(first)).toMatchObject({
    title: "First",
    status: "idle",
    currentModeId: "default",
  });
  expect(second).toMatchObject({ title: "Hello", status: "running", currentModeId: "auto" });
  expect(await reply(second.id)).toBe("heard Hello\nagain");

  // Neither waits for the other to be acknowledged.
  await Promise.all([ctx.client.sendMessage(first.id, "one"), ctx.client.waitForAgentIdle(first.id)]);
  stop();
  const timeline = await ctx.client.getTimeline(first.id);
  expect(replyOf(AgentStreamRecord.array().parse(timeline))).toBe("heard one");
  const own = heard.filter(({ agentId }) => agentId === first.id);
  expect(own.filter(({ type }) => type === "agent_stream")).toMatchObject(timeline);
  expect(own.flatMap(({ payload }) => payload?.status ?? []).join()).toMatch(/^idle(,running)+,idle$/);
  expect((await ctx.client.listAgents({ provider: "codex", limit: 1 })).map(({ id }) => id)).toEqual([
    second.id,
  ]);
});

test("messages to a busy agent are queued in order, and a repeated messageId is ignored", async () => {
  const { id: agentId } = await create();
  const send = (text: string) => ctx.client.call("sendMessage", { agentId, text, messageId: text });
  const accepted = await Promise.all(["a", "b", "a", "c"].map(send));
  expect(await reply(agentId)).toBe("heard c");
  expect(await send("b")).toEqual(accepted[1]);
  expect(await outline(agentId)).toEqual([...done("a"), ...done("b"), ...done("c")]);
  const turnIds = new Set((await ctx.client.getTimeline(agentId)).map(({ event }) => event.turnId));
  expect([...turnIds]).toEqual([...new Set(accepted.map(({ turnId }) => turnId))]);
});

test("a cancel is no error, keeps a willing process, and ends the queued messages too", async () => {
  const { id } = await create();
  await hanging(id);
  const pid = replyOf(await ctx.client.getTimeline(id));
  await ctx.client.sendMessage(id, "queued");
  await ctx.client.cancelAgent(id);
  expect(await ctx.client.getAgent(id)).toMatchObject({ status: "idle" });
  expect(await outline(id)).toEqual([...done("hang", "turn_canceled"), ...done("queued", "turn_canceled")]);
  await ctx.client.cancelAgent(id);
  expect(await turn(id, "recall")).toBe("hang\n");
  expect(await turn(id, "about")).toMatch(new RegExp(`^${pid} `));
});

test("an interrupting message goes first, and loses no queued one", async () => {
  const { id } = await create();
  await hanging(id);
  await ctx.client.sendMessage(id, "queued");
  await turn(id, "now", { whenBusy: "interrupt" });
  expect(await outline(id)).toEqual([...done("hang", "turn_canceled"), ...done("now"), ...done("queued")]);
});

test("a crash or an error fails its turn alone, and the conversation goes on", async () => {
  const { id } = await create();
  expect(await turn(id, "crash")).toBe("dying");
  expect(await ctx.client.getAgent(id)).toMatchObject({
    status: "error",
    lastError: expect.stringContaining("code 9"),
  });
  await turn(id, "fail");
  await expect(ctx.client.waitForPermission(id)).rejects.toThrow(/out of ideas/);
  expect(await turn(id, "recall")).toBe("crash\nfail\n");
  expect((await ctx.client.getAgent(id)).lastError).toBeUndefined();
});

test("modes are set by the user or by the agent, and images arrive", async () => {
  const { id, availableModes } = await create({ modeId: "plan" });
  expect(availableModes.map((mode) => mode.id)).toContain("acceptEdits");
  expect(await turn(id, "about", { images: [{ data: "AA==", mimeType: "image/png" }] })).toMatch(/ plan 1 /);
  await ctx.client.setAgentMode(id, "acceptEdits");
  expect(await turn(id, "about")).toMatch(/ acceptEdits 0 /);
  await turn(id, "switch to default");
  await expect(ctx.client.setAgentMode(id, "yolo")).rejects.toMatchObject({
    code: "UNKNOWN_MODE",
    message: expect.stringContaining("acceptEdits"),
  });
  expect((await ctx.client.getAgent(id)).currentModeId).toBe("default");
});

test("a deleted agent is resumed with its history, until it is purged", async () => {
  const { id, persistence } = await create({ title: "Kept" });
  const pid = Number.parseInt(await turn(id, "about"));
  await hanging(id);
  const waiting = ctx.client.waitForAgentIdle(id);
  await ctx.client.deleteAgent(id);
  await waiting;
  expect([isAlive(pid), (await ctx.client.getAgent(id)).status]).toEqual([false, "closed"]);
  expect(await ctx.client.listAgents()).not.toContainEqual(expect.objectContaining({ id }));
  await expect(ctx.client.sendMessage(id, "hi")).rejects.toThrow(/closed.*agent resume/);
  expect(await ctx.client.listPersistedAgents({ limit: 1 })).toMatchObject([{ title: "Kept", persistence }]);

  const twice = await Promise.all([ctx.client.resumeAgent(persistence), ctx.client.resumeAgent(persistence)]);
  expect(twice).toMatchObject([{ id, status: "idle" }, { id }]);
  expect(await turn(id, "recall")).toBe("about\nhang\n");

  const cwd = scratchFolder();
  expect(await ctx.client.resumeAgent(persistence, { cwd, title: "Moved", modeId: "plan" })).toMatchObject({
    cwd,
    title: "Moved",
    currentModeId: "plan",
  });
  expect(await turn(id, "go on")).toMatch(/User: about[^]*go on$/);

  await ctx.client.deleteAgent(id, { purge: true });
  await expect(ctx.client.getTimeline(id)).rejects.toMatchObject({ code: "AGENT_NOT_FOUND" });
  await expect(ctx.client.resumeAgent(persistence)).rejects.toMatchObject({ code: "HANDLE_NOT_FOUND" });
});

test("bad input gets its code, and leaves no agent", async () => {
  const { client } = ctx;
  const { id, cwd } = await create();
  fs.writeFileSync(path.join(cwd, "file"), "");
  const before = (await client.listPersistedAgents()).length;
  const codeOf = (call: Promise<unknown>) =>
    call.then(
      () => "accepted",
      ({ code }) => code,
    );
  expect(await codeOf(create({ provider: "nobody" }))).toBe("UNKNOWN_PROVIDER");
  expect(await codeOf(create({ provider: "gone" }))).toBe("AGENT_NOT_INSTALLED");
  expect(await codeOf(create({ cwd: path.join(cwd, "missing") }))).toBe("BAD_CWD");
  expect(await codeOf(create({ cwd: path.join(cwd, "file") }))).toBe("BAD_CWD");
  expect(await codeOf(create({ modeId: "yolo" }))).toBe("UNKNOWN_MODE");
  expect(await codeOf(create({ provider: "direct", modeId: "plan" }))).toBe("UNKNOWN_MODE");
  expect(await codeOf(client.sendMessage("nobody", "hi"))).toBe("AGENT_NOT_FOUND");
  expect(await codeOf(client.deleteAgent("nobody", { purge: true }))).toBe("AGENT_NOT_FOUND");
  expect(await codeOf(client.sendMessage(id, "語".repeat(400_000)))).toBe("TOO_LARGE");
  expect(await codeOf(client.resumeAgent({ provider: "claude", sessionId: "../.." }))).toBe(
    "HANDLE_NOT_FOUND",
  );
  expect(await codeOf(client.resumeAgent({ provider: "codex", sessionId: id }))).toBe("HANDLE_NOT_FOUND");
  expect(await client.listPersistedAgents()).toHaveLength(before);

  await hanging(id);
  const codes = await Promise.all(Array.from({ length: 101 }, () => codeOf(client.sendMessage(id, "more"))));
  expect(codes).toEqual([...Array(100).fill("accepted"), "AGENT_LIMIT"]);
  await client.cancelAgent(id);
});
