import { once } from "node:events";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { sharedDaemon } from "./kit.js";

const program = path.join(import.meta.dirname, "fixtures/spare-agent.mjs");
const { ctx, create, turn, reply, asking } = sharedDaemon({
  providers: [{ id: "own", driver: "acp", command: process.execPath, args: [program] }],
});

const itemsOf = async (id: string, type: string) =>
  (await ctx.client.getTimeline(id)).flatMap(({ event }) => (event.item?.type === type ? [event.item] : []));

test("a bare socket that waits for no answer gets its mode before its message", async () => {
  const { url, agentMcpAuthHeader: authorization } = ctx.daemon;
  const socket = new WebSocket(`${url}/ws`, { headers: { authorization } });
  onTestFinished(() => socket.close());
  const heard = [];
  socket.on("message", (data: Buffer) => heard.push(JSON.parse(data.toString()).message));
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify({ type: "session", message }));

  const config = { provider: "own", cwd: ctx.cwd, title: null, model: null, modeId: null };
  send({ type: "create_agent_request", requestId: "1", config, initialPrompt: "" });
  await expect.poll(() => heard.map(({ type }) => type)).toEqual(["session_state", "agent_state", "status"]);
  const { id: agentId, status } = heard[1].payload;
  expect(status).toBe("idle");

  send({ type: "set_agent_mode", agentId, modeId: "plan" });
  send({ type: "send_agent_message", agentId, text: "Which mode?" });
  await expect.poll(() => heard.some(({ payload }) => payload.status === "running")).toBe(true);
  expect(await reply(agentId)).toBe("mode plan");
});

test.each([
  ["edit", "loose", "allowed"],
  ["edit", "plan", "asked"],
  ["move", "loose", "asked"],
])(
  "in a run, a request with only the id of an %s of one file in mode %s is %s",
  async (kind, modeId, how) => {
    const { client } = ctx;
    const prompt = JSON.stringify({ title: "Change it", kind, locations: [{ path: "README.md" }] });
    const { runId } = await client.run({ prompt, execution: { agentId: "own", modeId } });
    const agentId = (await client.getRun(runId)).conversationId;
    const { permission } = await client.call("waitForAgent", { agentId, until: "either" });
    expect(permission?.input).toEqual(how === "asked" ? { paths: ["README.md"] } : undefined);
    if (permission) await client.respondToPermission(agentId, permission.id, { behavior: "deny" });
    expect(await reply(agentId)).toBe(how === "asked" ? "reject_once" : "allow_once");
    await client.waitForRun(runId);
  },
);

test("a command given as plain text is shown, and a call that has ended stays ended", async () => {
  const { id } = await create({ provider: "own" });
  const request = await asking(id, JSON.stringify({ title: "Terminal", kind: "execute", rawInput: "make" }));
  expect(request).toMatchObject({ name: "Bash", input: { command: "make" } });
  await ctx.client.respondToPermission(id, request.id, { behavior: "allow" });
  expect(await reply(id)).toBe("allow_once");
  expect((await itemsOf(id, "tool_call")).map(({ status }) => status)).toEqual(["running", "completed"]);
});

test("a call that can only be allowed for good is denied, and the user is told", async () => {
  const { id } = await create({ provider: "own" });
  const request = await asking(id, JSON.stringify({ title: "Deploy", offers: ["allow_always"] }));
  await ctx.client.respondToPermission(id, request.id, { behavior: "allow" });
  expect(await reply(id)).toBe("cancelled");
  expect(await itemsOf(id, "error")).toMatchObject([{ message: expect.stringContaining("just once") }]);
});

test("an agent that takes no MCP server over HTTP can still be a child", async () => {
  const parent = await create({ mcpServers: { agents: { url: `${ctx.daemon.url}/mcp/agents` } } });
  const { id } = await ctx.daemon.service.call(
    "createAgent",
    { config: { provider: "own", cwd: "." } },
    { caller: { role: "agent", agentId: parent.id } },
  );
  expect(await turn(id, "Which mode?")).toBe("mode loose");
  expect(await itemsOf(id, "error")).toMatchObject([{ message: expect.stringContaining('"agents"') }]);
});
