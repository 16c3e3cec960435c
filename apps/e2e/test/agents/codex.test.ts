import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { descendants } from "../../../../packages/core/test/helpers/processes.js";
import { answerAll, createCliContext, lastTurn } from "../../src/support/cli-context.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";
import { slowOnly } from "../slow.js";
import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { runs } from "./suites/runs.js";

conformance("codex");
accounts("codex");
runs("codex");

test("a question that a newer Codex model asks in passing reaches the user, and the answer the model", async () => {
  const { client, model, cwd, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  model.script(
    {
      tool: "request_user_input_async",
      input: { questions: [{ title: "Which colour?", options: ["Red", "Blue"] }] },
    },
    REAL_CLIS.codex.shell("true"),
  );
  const { id } = await client.createAgent({
    provider: "codex",
    cwd,
    model: "gpt-6.3-astra",
    initialPrompt: "Paint it",
  });
  const pending = async () => (await client.getAgent(id)).pendingPermissions;
  await expect.poll(pending).toHaveLength(2);
  const [question] = await pending();
  expect(question?.questions).toMatchObject([
    { question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] },
  ]);

  await client.respondToPermission(id, question?.id as string, {
    behavior: "allow",
    answers: { 1: "Mauve" },
  });
  await answerAll(client, id, { behavior: "allow" });
  expect(model.lastRequest).toContain(JSON.stringify("Which colour?\nMauve"));
  expect((await lastTurn(client, id)).reply).toContain("Which colour?");
});

test.each([
  [true, "auto"],
  [false, "auto"],
  [false, "full-access"],
])(
  "with bubblewrap %s, a command of Codex in %s runs unasked, and writes only in the sandbox",
  async (bubblewrap, modeId) => {
    const { client, model, cwd, env, cleanup } = await createCliContext({ bubblewrap });
    onTestFinished(cleanup);
    const strays = [path.join(cwd, "stray.txt"), path.join(env.HOME, "stray.txt")];
    model.script({ tool: "exec_command", input: { cmd: `touch inside.txt ${strays.join(" ")}` } });
    const { runId } = await client.run({ prompt: "Touch them", execution: { agentId: "codex", modeId } });
    expect(await client.waitForRun(runId)).toMatchObject({
      status: "plan-ready",
      files: [{ path: "inside.txt" }],
    });
    expect(strays.filter((file) => fs.existsSync(file))).toEqual([]);
  },
);

test("a command that Codex leaves running ends with a run's turn", async () => {
  const { client, model, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  const isSleeping = () => descendants().some(({ args }) => args === "sleep 600");
  model.script(
    { tool: "exec_command", input: { cmd: "sleep 600", yield_time_ms: 250 } },
    REAL_CLIS.codex.shell("true"),
  );
  const { runId } = await client.run({ prompt: "Serve", execution: { agentId: "codex" } });
  await expect.poll(isSleeping).toBe(true);
  await answerAll(client, (await client.getRun(runId)).conversationId, { behavior: "allow" });
  expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready" });
  await expect.poll(isSleeping).toBe(false);
});

test("the first turn has the tools of an MCP server that is slow to start", async () => {
  const { client, model, cwd, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  const server = path.join(import.meta.dirname, "fixtures/echo-server.mjs");
  const args = ["-c", 'sleep 3; exec "$0" "$1"', process.execPath, server];
  const mcpServers = { echo: { command: "sh", args, env: { ECHO_WORD: "quince" } } };
  model.script(REAL_CLIS.codex.mcp("echo", "reveal"));
  const { id } = await client.createAgent({ provider: "codex", cwd, mcpServers, initialPrompt: "Call it" });
  await answerAll(client, id, { behavior: "allow" });
  expect(model.lastRequest.includes("The word is quince")).toBe(true);
});

test.each([403, ...slowOnly(401)])(
  "Codex falls back to HTTP when a proxy refuses its WebSocket with %i",
  async (status) => {
    const { client, model, cwd, env, cleanup } = await createCliContext();
    onTestFinished(cleanup);
    const file = path.join(env.HOME, ".codex/config.toml");
    fs.writeFileSync(
      file,
      fs.readFileSync(file, "utf8").replace("wire_api", "supports_websockets = true, $&"),
    );
    model.webSockets.status = status;
    const { id } = await client.createAgent({ provider: "codex", cwd, initialPrompt: "Hello" });
    expect((await client.waitForAgentIdle(id)).lastError).toBeUndefined();
    const { items, reply } = await lastTurn(client, id);
    expect(reply).toBe("Done.");
    expect(model.webSockets.refused).toBeGreaterThan(1);
    expect(items).toContainEqual({
      type: "error",
      message: expect.stringMatching(/^Retrying.*cannot reach/),
    });
  },
);
