import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type CliContext, createCliContext, lastTurn } from "../../src/support/cli-context.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

let context: CliContext;
beforeAll(async () => {
  context = await createCliContext();
});
afterAll(() => context.cleanup());

describe.each([
  ["claude", "codex"],
  ["codex", "claude"],
] as const)("the real %s", (provider, other) => {
  const cli = REAL_CLIS[provider];

  test("answers a message", async () => {
    const { client, model, cwd } = context;
    const agent = await client.createAgent({ provider, cwd, title: "Greeter" });
    expect(agent).toMatchObject({ provider, status: "idle", title: "Greeter" });

    model.script({ text: "Hello from the model" });
    await client.sendMessage(agent.id, "Say hello");
    expect(await client.waitForAgentIdle(agent.id)).toMatchObject({ status: "idle" });
    expect(model.lastRequest).toContain("Say hello");
    expect((await lastTurn(client, agent.id)).reply).toBe("Hello from the model");
  });

  test.each([
    ["allow", false],
    ["deny", true],
  ] as const)("obeys the answer %s to a command", async (behavior, isKept) => {
    const { client, model, cwd } = context;
    const file = path.join(cwd, "test.txt");
    fs.writeFileSync(file, "x");
    const agent = await client.createAgent({ provider, cwd });

    model.script(cli.shell("rm test.txt"));
    await client.sendMessage(agent.id, "Run: rm test.txt");
    const permission = await client.waitForPermission(agent.id);
    expect(permission).toMatchObject({
      name: expect.stringContaining("Bash"),
      input: { command: "rm test.txt" },
    });
    expect(fs.existsSync(file)).toBe(true);

    await client.respondToPermission(agent.id, permission.id, { behavior });
    expect(await client.waitForAgentIdle(agent.id)).toMatchObject({ status: "idle", pendingPermissions: [] });
    expect(fs.existsSync(file)).toBe(isKept);
  });

  test("is resumed with its earlier turn, after a delete and a restart of the daemon", async () => {
    const { client, daemon, model, cwd } = context;
    const title = `Persistent ${provider}`;
    model.script({ text: "I will keep it in mind" });
    const agent = await client.createAgent({ provider, cwd, title, initialPrompt: "The word is quince" });
    await client.waitForAgentIdle(agent.id);
    await client.deleteAgent(agent.id);
    await daemon.restart();
    await expect.poll(() => client.ping()).toBeUndefined();

    const [stored] = (await client.listPersistedAgents()).filter((each) => each.title === title);
    const resumed = await client.resumeAgent(stored?.persistence as never);
    await client.sendMessage(resumed.id, "What was the word?");
    await client.waitForAgentIdle(resumed.id);
    expect(model.lastRequest).toMatch(/The word is quince.*I will keep it in mind.*What was the word\?/);
    expect(model.lastRequest).not.toContain("<earlier>");
  });

  test(`starts a ${other} agent, which answers it`, async () => {
    const { client, daemon, model, cwd } = context;
    const control = {
      url: `http://127.0.0.1:${daemon.port}/mcp/agents`,
      headers: { Authorization: daemon.agentMcpAuthHeader },
    };
    const parent = await client.createAgent({ provider, cwd, mcpServers: { "agent-control": control } });

    const title = `Child of ${provider}`;
    model.script(
      cli.mcp("agent-control", "create_agent", {
        cwd,
        title,
        agentType: other,
        initialPrompt: "Greet your parent",
      }),
      { text: "Hello from the child" },
      { text: "The child has spoken" },
    );
    await client.sendMessage(parent.id, "Start a child");
    await client.waitForAgentIdle(parent.id);

    const child = (await client.listAgents()).find((each) => each.title === title);
    expect(child).toMatchObject({ provider: other, parentAgentId: parent.id, status: "idle" });
    expect((await lastTurn(client, child?.id as string)).reply).toBe("Hello from the child");
    expect(model.lastRequest).toMatch(/Start a child.*Hello from the child/);
    expect((await lastTurn(client, parent.id)).reply).toBe("The child has spoken");
  });
});
