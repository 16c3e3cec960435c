import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import {
  createDaemonTestContext,
  type DaemonTestContext,
  replyOf,
  type Script,
} from "../../src/testing/index.js";

const tmpDir = process.env.TEST_SCRATCH;
const script: Script = [
  { when: /^Run: (.*)/, steps: [{ shell: "{1}" }] },
  { when: "What was it", steps: [{ say: "{history}" }] },
  {
    when: /titled '(.*)'/,
    steps: [
      {
        mcp: "create_agent",
        input: { cwd: "{cwd}", title: "{1}", agentType: "codex", initialPrompt: "Greet me" },
      },
      { say: "It said {result.lastMessage}" },
    ],
  },
  {
    when: "Plan",
    steps: [{ think: "Hm" }, { todo: ["Look"] }, { tool: "Grep", output: "found" }, { flood: 3, text: "x" }],
  },
  {
    when: "Stutter",
    steps: [{ flood: 2, tools: true }, { sleep: 1 }, { print: '{"broken\n' }, { hang: true }],
  },
  { when: "Resist", steps: [{ say: "{pid}" }, { hang: "stubborn" }] },
  { say: "Hello" },
];

let ctx: DaemonTestContext;
beforeAll(async () => {
  ctx = await createDaemonTestContext({ tmpDir, scripts: { claude: script, codex: script } });
});
afterAll(() => ctx.cleanup());

async function answerTo(agentId: string, text: string) {
  await ctx.client.sendMessage(agentId, text);
  expect((await ctx.client.waitForAgentIdle(agentId)).status).toBe("idle");
  return replyOf(await ctx.client.getTimeline(agentId));
}

test("an agent answers, and is resumed with what it was told", async () => {
  const { id } = await ctx.client.createAgent({ provider: "codex", cwd: ctx.cwd, title: "Keeper" });
  expect(await answerTo(id, "The number is 42")).toBe("Hello");
  await ctx.client.deleteAgent(id);
  const stored = (await ctx.client.listPersistedAgents()).find(({ title }) => title === "Keeper");
  const resumed = await ctx.client.resumeAgent(stored.persistence);
  expect(await answerTo(resumed.id, "What was it?")).toContain("42");
});

test.each([
  ["allow", false],
  ["deny", true],
] as const)("after %s, the file is kept: %s", async (behavior, isKept) => {
  const file = path.join(ctx.cwd, "test.txt");
  fs.writeFileSync(file, "");
  const { id } = await ctx.client.createAgent({
    provider: "claude",
    cwd: ctx.cwd,
    initialPrompt: "Run: rm -f test.txt",
  });
  const request = await ctx.client.waitForPermission(id);
  expect(request.name).toContain("Bash");
  await ctx.client.respondToPermission(id, request.id, { behavior });
  expect((await ctx.client.waitForAgentIdle(id)).status).toBe("idle");
  expect(fs.existsSync(file)).toBe(isKept);
});

test("an agent that is handed the owner's header starts a child as itself", async () => {
  const control = {
    url: `http://127.0.0.1:${ctx.daemon.port}/mcp/agents`,
    headers: { Authorization: ctx.daemon.agentMcpAuthHeader },
  };
  const parent = await ctx.client.createAgent({ provider: "claude", cwd: ctx.cwd, mcpServers: { control } });
  expect(await answerTo(parent.id, "Start an agent titled 'Helper'")).toBe("It said Hello");
  const [child] = await ctx.client.listAgents();
  expect(child).toMatchObject({ title: "Helper", provider: "codex", parentAgentId: parent.id });
  // The child has the tools too.
  await answerTo(child.id, "Start an agent titled 'Grandchild'");
  expect((await ctx.client.listAgents())[0]).toMatchObject({ title: "Grandchild", parentAgentId: child.id });
});

test("reasoning, to-dos and tool calls reach the timeline", async () => {
  const { id } = await ctx.client.createAgent({ provider: "claude", cwd: ctx.cwd });
  expect(await answerTo(id, "Plan")).toBe("xxx");
  expect((await ctx.client.getTimeline(id)).slice(2, 6).map(({ event }) => event.item)).toMatchObject([
    { type: "reasoning", text: "Hm" },
    { type: "todo", items: [{ text: "Look" }] },
    { type: "tool_call", tool: "Grep", status: "running" },
    { type: "tool_call", tool: "Grep", status: "completed", output: "found" },
  ]);
});

test("the scripted agent can print a damaged line, and outlast a cancel until it is killed", async () => {
  const { client } = ctx;
  const { id } = await client.createAgent({ provider: "claude", cwd: ctx.cwd, initialPrompt: "Stutter" });
  expect((await client.waitForAgentIdle(id)).lastError).toContain("not JSON");
  expect((await client.getTimeline(id)).filter(({ event }) => event.item?.type === "tool_call")).toHaveLength(
    2,
  );

  await client.sendMessage(id, "Resist");
  const pid = await vi.waitUntil(async () => Number(replyOf(await client.getTimeline(id))), 60_000);
  await client.cancelAgent(id);
  expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
  expect(await answerTo(id, "Again")).toBe("Hello");
});

test("a wrong step is named, and neither a refusal nor a clean-up leaves a file", async () => {
  const own = fs.mkdtempSync(path.join(tmpDir, "kit-"));
  await expect(
    createDaemonTestContext({ tmpDir: own, scripts: { claude: [{ say: "Hi" }, { shout: "Hi" }] } }),
  ).rejects.toThrow(/scripts\.claude\[1\]: Expected a step/);
  const { cleanup } = await createDaemonTestContext({ tmpDir: own });
  await cleanup();
  await cleanup();
  expect(fs.readdirSync(own)).toEqual([]);
});
