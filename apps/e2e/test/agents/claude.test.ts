import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answerAll, type CliContext, createCliContext, lastTurn } from "../../src/support/cli-context.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";
import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { runs } from "./suites/runs.js";

conformance("claude");
accounts("claude");
runs("claude");

describe("Claude Code", () => {
  let context: CliContext;
  beforeAll(async () => {
    context = await createCliContext();
  });
  afterAll(() => context.cleanup());

  test("runs the command as the user changed it, and hears why another was denied", async () => {
    const { client, model, cwd } = context;
    model.script(REAL_CLIS.claude.shell("touch asked.txt"));
    const { id } = await client.createAgent({ provider: "claude", cwd, initialPrompt: "Go" });
    await answerAll(client, id, { behavior: "allow", updatedInput: { command: "touch changed.txt" } });
    expect(fs.readdirSync(cwd).filter((name) => name.endsWith(".txt"))).toEqual(["changed.txt"]);

    model.script(REAL_CLIS.claude.shell("touch asked.txt"));
    await client.sendMessage(id, "Again");
    await answerAll(client, id, { behavior: "deny", message: "Not on a Friday" });
    expect(model.lastRequest).toContain("Not on a Friday");
  });

  test("leaves plan mode when its plan is accepted", async () => {
    const { client, model, cwd } = context;
    model.script({ tool: "ExitPlanMode", input: {} });
    const { id } = await client.createAgent({
      provider: "claude",
      cwd,
      modeId: "plan",
      initialPrompt: "Plan",
    });
    expect(await answerAll(client, id, { behavior: "allow" })).toMatchObject([{ kind: "plan" }]);
    expect((await client.getAgent(id)).currentModeId).toBe("default");
  });

  test("takes a turn of its own when a background command ends", async () => {
    const { client, model, cwd } = context;
    const command = "until [ -e go ]; do sleep 0.05; done";
    model.script(
      { tool: "Bash", input: { command, run_in_background: true } },
      { text: "Started" },
      { text: "It ended" },
    );
    const { id } = await client.createAgent({ provider: "claude", cwd, initialPrompt: "Go" });
    await answerAll(client, id, { behavior: "allow" });
    fs.writeFileSync(path.join(cwd, "go"), "");
    await expect
      .poll(() => lastTurn(client, id))
      .toMatchObject({ reply: "It ended", end: { type: "turn_completed" } });
  });

  test("is offered no way to work on after a run's turn", async () => {
    const { client, model } = context;
    const background = '"run_in_background":{';
    model.script();
    await client.waitForAgentIdle(
      (await client.createAgent({ provider: "claude", cwd: context.cwd, initialPrompt: "Go" })).id,
    );
    expect(model.lastRequest).toContain(background);
    await client.waitForRun(
      (await client.run({ prompt: "Go", execution: { agentId: "claude", includeUncommitted: true } })).runId,
    );
    expect(
      [background, '"name":"ScheduleWakeup"'].filter((text) => model.lastRequest.includes(text)),
    ).toEqual([]);
  });

  test("goes into bypassPermissions only by a new process, which it may refuse", async () => {
    const { client, model, cwd } = context;
    const { id } = await client.createAgent({ provider: "claude", cwd });
    await client.setAgentMode(id, "bypassPermissions");
    model.script(REAL_CLIS.claude.shell("touch unasked"));
    await client.sendMessage(id, "Go");
    expect(await answerAll(client, id, { behavior: "deny" })).toEqual([]);
    const { lastError = "" } = await client.getAgent(id);
    const isRoot = process.getuid?.() === 0;
    expect({ ran: fs.existsSync(path.join(cwd, "unasked")), refused: /root/.test(lastError) }).toEqual({
      ran: !isRoot,
      refused: isRoot,
    });
  });

  test("works on without an MCP server that does not start, and says so", async () => {
    const { client, model, cwd } = context;
    model.script();
    const mcpServers = { broken: { command: path.join(cwd, "no-such-program") } };
    const { id } = await client.createAgent({ provider: "claude", cwd, mcpServers, initialPrompt: "Go" });
    await client.waitForAgentIdle(id);
    const { items, reply } = await lastTurn(client, id);
    expect(items).toContainEqual({
      type: "error",
      message: expect.stringContaining('"broken" did not start'),
    });
    expect(reply).toBe("Done.");
  });
});
