import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { scratchFolder, sharedDaemon } from "./kit.js";

const { ctx, create } = sharedDaemon({ providers: [{ id: "echo", command: "echo", args: ["{prompt}"] }] });

afterEach(async () => {
  for (const { id } of await ctx.client.listAgents()) await ctx.client.deleteAgent(id);
});

/** The official client, with the credential that this agent's process would have, or else the owner's. */
async function toolsOf(agentId?: string) {
  const { service, url, agentMcpAuthHeader } = ctx.daemon;
  const authorization = agentId
    ? `Bearer ${service.credentials.issue({ role: "agent", agentId })}`
    : agentMcpAuthHeader;
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/mcp/agents", url), {
      requestInit: { headers: { authorization } },
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input = {}) =>
    JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);
  return Object.assign(call, {
    client,
    child: (input = {}) => call("create_agent", { cwd: ".", title: "Child", ...input }),
  });
}

test("the tools are those of the contract, and work for the owner too", async () => {
  const call = await toolsOf();
  expect((await call.client.listTools()).tools.map(({ name }) => name).join(" ")).toBe(
    "create_agent send_agent_prompt wait_for_agent get_agent_status get_agent_activity list_agents cancel_agent kill_agent set_agent_mode list_pending_permissions respond_to_permission",
  );
  const { agentId, ...agent } = await call.child({ initialPrompt: "run echo hi" });
  expect(agent).toMatchObject({
    provider: "claude",
    cwd: ctx.cwd,
    note: expect.stringContaining("permission"),
  });
  await call("respond_to_permission", {
    agentId,
    requestId: agent.pendingPermissions[0].id,
    response: { behavior: "allow" },
  });
  expect(await call("wait_for_agent", { agentId })).toMatchObject({ status: "idle", lastMessage: "hi\n" });
});

test("a parent talks to its child, whose result lasts until it is read", async () => {
  const parent = await create({ provider: "codex" });
  const call = await toolsOf(parent.id);
  const { agentId, ...child } = await call.child({ initialPrompt: "one" });
  expect(child).toMatchObject({
    provider: "codex",
    cwd: parent.cwd,
    parentAgentId: parent.id,
    lastMessage: "heard one",
  });

  await call("send_agent_prompt", { agentId, prompt: "hang", background: true });
  expect(await call("wait_for_agent", { agentId, timeoutSeconds: 0.1 })).toMatchObject({
    status: "running",
    note: expect.stringContaining("still running"),
  });
  expect(await call("cancel_agent", { agentId })).toMatchObject({ status: "idle" });
  expect((await call("send_agent_prompt", { agentId, prompt: "write a" })).status).toBe("idle");
  await call("send_agent_prompt", { agentId, prompt: "two" });
  expect((await call("get_agent_activity", { agentId, limit: 3 })).activity).toEqual([
    { type: "tool_call", text: `Write: ${path.join(parent.cwd, "a")} (completed)` },
    { type: "user_message", text: "two" },
    { type: "assistant_message", text: "heard two" },
  ]);

  await ctx.daemon.restart();
  const later = await toolsOf(parent.id);
  expect((await later("get_agent_status", { agentId })).lastMessage).toBe("heard two");
  expect(await later("kill_agent", { agentId })).toMatchObject({
    status: "closed",
    lastMessage: "heard two",
  });
  expect(await later("list_agents")).toEqual({ agents: [] });
});

test("an agent reaches neither itself, its parent nor a stranger", async () => {
  const [parent, stranger] = await Promise.all([create({ provider: "echo" }), create({ provider: "echo" })]);
  const { agentId: child } = await (await toolsOf(parent.id)).child();
  const call = await toolsOf(child);
  const input = { prompt: "hi", modeId: "plan", requestId: "r", response: { behavior: "deny" } };
  const { tools } = await call.client.listTools();
  for (const { name } of tools.filter(({ inputSchema }) => inputSchema.properties?.agentId)) {
    for (const agentId of [child, parent.id, stranger.id]) {
      expect([name, (await call(name, { ...input, agentId })).code]).toEqual([name, "FORBIDDEN"]);
    }
  }
  expect(await call("list_agents")).toEqual({ agents: [] });
});

test("a parent can deny but not allow, and cannot loosen a child beyond itself", async () => {
  const parent = await create({ modeId: "acceptEdits" });
  const call = await toolsOf(parent.id);
  const { agentId } = await call.child({ initialPrompt: "run touch made" });
  const { permissions } = await call("list_pending_permissions");
  const respond = (behavior: string) =>
    call("respond_to_permission", { agentId, requestId: permissions[0].request.id, response: { behavior } });
  expect((await respond("allow")).code).toBe("FORBIDDEN");
  await respond("deny");
  expect((await call("wait_for_agent", { agentId })).lastMessage).toBe("denied");
  expect(fs.readdirSync(parent.cwd)).toEqual([]);

  expect((await call("set_agent_mode", { agentId, modeId: "bypassPermissions" })).code).toBe("FORBIDDEN");
  expect((await call("set_agent_mode", { agentId, modeId: "acceptEdits" })).currentModeId).toBe(
    "acceptEdits",
  );
  expect((await call.child({ agentType: "codex", initialMode: "full-access" })).code).toBe("FORBIDDEN");
  expect((await call.child({ agentType: "codex", initialMode: "read-only" })).currentModeId).toBe(
    "read-only",
  );
  await ctx.client.setAgentMode(parent.id, "plan");
  expect((await call("list_agents")).agents.map(({ currentModeId }) => currentModeId)).toEqual([
    "read-only",
    "plan",
  ]);
  const config = { provider: "echo", cwd: ".", mcpServers: { own: { command: "true" } } };
  await expect(
    ctx.daemon.service.call("createAgent", { config }, { caller: { role: "agent", agentId: parent.id } }),
  ).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test.each([
  ["plan", "codex", "its", "read-only"],
  ["plan", "claude", "its", "plan"],
  ["default", "codex", "its", "auto"],
  ["default", "codex", "another", "read-only"],
  ["acceptEdits", "claude", "another", "default"],
  ["bypassPermissions", "codex", "another", "auto"],
  ["auto", "codex", "its", "auto"],
  ["auto", "codex", "another", "read-only"],
])("a parent in %s gets a %s child in %s folder in %s", async (modeId, agentType, folder, expected) => {
  const parent = await create({ provider: modeId === "auto" ? "codex" : "claude", modeId });
  const call = await toolsOf(parent.id);
  const cwd = folder === "its" ? parent.cwd : scratchFolder();
  const { agentId, currentModeId } = await call.child({ agentType, cwd, initialPrompt: "write a" });
  expect(currentModeId).toBe(expected);
  expect(fs.readdirSync(cwd)).toEqual(expected === "auto" ? ["a"] : []);
  if (expected !== "read-only") return;
  expect((await call.child({ agentType, cwd, initialMode: "auto" })).code).toBe("FORBIDDEN");
  expect((await call("set_agent_mode", { agentId, modeId: "auto" })).code).toBe("FORBIDDEN");
});

test("a read-only parent gets no child without modes, and resuming one as such reins in its children", async () => {
  const parent = await create({ provider: "codex" });
  const before = await toolsOf(parent.id);
  await before.child();
  await before.child({ agentType: "echo" });
  await ctx.client.resumeAgent(parent.persistence, { modeId: "read-only" });
  const call = await toolsOf(parent.id);
  expect((await call.child({ agentType: "echo" })).code).toBe("FORBIDDEN");
  expect((await call("list_agents")).agents).toMatchObject([{ currentModeId: "read-only" }]);
});

test("the user is asked before a child loads settings that the user did not point at", async () => {
  const [own, foreign] = [scratchFolder(), scratchFolder()];
  for (const folder of [own, foreign]) fs.writeFileSync(path.join(folder, ".mcp.json"), "{}");
  const parent = await create({ cwd: own });
  await ctx.client.sendMessage(parent.id, "hang");
  const call = await toolsOf(parent.id);
  const answered = async (calling, behavior, file) => {
    const { id, title } = await ctx.client.waitForPermission(parent.id);
    expect(title).toContain(file);
    await ctx.client.respondToPermission(parent.id, id, { behavior });
    return calling;
  };
  const { agentId, status } = await call.child();
  expect(status).toBe("idle");
  expect((await answered(call.child({ cwd: foreign }), "deny", foreign)).code).toBe("FORBIDDEN");
  expect((await answered(call.child({ cwd: foreign }), "allow", foreign)).status).toBe("idle");

  fs.writeFileSync(path.join(own, "opencode.json"), "{}");
  expect((await answered(call.child(), "deny", "opencode.json")).code).toBe("FORBIDDEN");
  const sending = call("send_agent_prompt", { agentId, prompt: "hi" });
  expect((await answered(sending, "deny", "opencode.json")).code).toBe("FORBIDDEN");
});

test("agents go 3 deep and 16 in all, also when asked for at once, and close with their ancestor", async () => {
  const root = await create({ provider: "echo" });
  let agentId = root.id;
  for (let depth = 1; depth <= 3; depth++) ({ agentId } = await (await toolsOf(agentId)).child());
  expect(await (await toolsOf(agentId)).child()).toMatchObject({
    code: "AGENT_LIMIT",
    error: expect.stringContaining("3 deep"),
  });

  const call = await toolsOf(root.id);
  const made = await Promise.all(Array.from({ length: 15 }, () => call.child()));
  expect(made.filter(({ code }) => code === "AGENT_LIMIT")).toHaveLength(2);
  expect((await call("list_agents")).agents).toHaveLength(16);
  await call("kill_agent", { agentId });
  expect((await call.child()).status).toBe("idle");
  await ctx.client.deleteAgent(root.id);
  expect(await ctx.client.listAgents()).toEqual([]);
});
