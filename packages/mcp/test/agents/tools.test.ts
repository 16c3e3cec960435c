import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { handleAgentMcp } from "../../src/agents/handle.js";
import { callTool, startService } from "../service.js";

async function setUp() {
  const { root, service } = await startService();
  const server = http.createServer((request, response) => {
    const body = request.method === "POST" ? json(request) : Promise.resolve();
    void body.then((parsed) => handleAgentMcp(service, { role: "owner" }, request, response, parsed));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StreamableHTTPClientTransport(url));
  onTestFinished(async () => {
    await client.close();
    server.close().closeAllConnections();
  });
  const call = async (name: string, input = {}) => (await callTool(client, name, input)).value;
  const create = (more: object) =>
    call("create_agent", { cwd: root, title: "Child", agentType: "sh", ...more });
  return { url, call, create };
}

test("an agent's answer comes with the call, and its activity joins the fragments", async () => {
  const { call, create } = await setUp();
  const initialPrompt = "printf one; sleep 0.2; printf two";
  const { agentId, ...agent } = await create({ initialPrompt });
  expect(agent).toMatchObject({ status: "idle", lastMessage: "onetwo" });
  expect((await call("get_agent_activity", { agentId })).activity).toEqual([
    { type: "user_message", text: initialPrompt },
    { type: "assistant_message", text: "onetwo" },
  ]);
  expect(await call("send_agent_prompt", { agentId, prompt: "printf three" })).toMatchObject({
    lastMessage: "three",
  });
});

test("a wait that times out says that the agent still runs, which can then be canceled and closed", async () => {
  const { call, create } = await setUp();
  const { agentId } = await create({ initialPrompt: "sleep 600", background: true });
  expect(await call("wait_for_agent", { agentId, timeoutSeconds: 0.1 })).toMatchObject({
    status: "running",
    note: expect.stringContaining("wait_for_agent"),
  });
  await call("cancel_agent", { agentId });
  expect(await call("wait_for_agent", { agentId })).toMatchObject({ status: "idle" });
  expect(await call("kill_agent", { agentId })).toMatchObject({ status: "closed" });
  expect(await call("list_agents")).toEqual({ agents: [] });
});

test("a failure has the daemon's code, and there is no stream to open", async () => {
  const { url, call } = await setUp();
  expect(await call("get_agent_status", { agentId: "nobody" })).toMatchObject({ code: "AGENT_NOT_FOUND" });
  expect((await fetch(url)).status).toBe(405);
});
