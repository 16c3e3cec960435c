import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createCliContext, lastTurn } from "../../src/support/cli-context.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";
import { slowOnly } from "../slow.js";

const ECHO = path.join(import.meta.dirname, "fixtures/echo-server.mjs");
const SERVER = ["sh", "-c", 'mkdir -p ~/.cache/echo && touch ~/.cache/echo/log && exec "$0" "$1"'];

/** Each takes the server's command, and gives the arguments that add it for the user. */
const ADD = {
  claude: (command) => ["mcp", "add", "echo", "--env", "ECHO_WORD=quince", "--", ...command],
  codex: (command) => ADD.claude(command),
  opencode: (command) => ADD.claude(command),
  gemini: (command) => [
    "mcp",
    "add",
    "--scope=user",
    "--env=ECHO_WORD=quince",
    "echo",
    command[0],
    "--",
    ...command.slice(1),
  ],
};

test.each(["claude", "codex", ...slowOnly("gemini", "opencode")])(
  "%s tells of the user's own MCP server that cannot write its cache, and the advice mends it",
  async (agentId) => {
    const { client, model, cwd, env, cleanup } = await createCliContext();
    onTestFinished(cleanup);
    execFileSync(agentId, ADD[agentId]([...SERVER, process.execPath, ECHO]), { cwd, env, stdio: "pipe" });
    client.on(({ type, agentId: id, event }) => {
      if (type === "agent_stream" && event.type === "permission_requested")
        void client.respondToPermission(id, event.request.id, { behavior: "allow" });
    });
    const errorsOfRun = async (...replies) => {
      model.script(...replies);
      const { runId } = await client.run({ prompt: "Go", execution: { agentId } });
      const { items } = await lastTurn(client, (await client.waitForRun(runId)).conversationId);
      return items.filter(({ type }) => type === "error").map(({ message }) => message);
    };

    expect(await errorsOfRun()).toEqual([expect.stringMatching(/"echo" did not start.*"writable"/s)]);
    writeFiles(cwd, { ".clicksmith/agents.config.json": '{ "writable": ["~/.cache/echo"] }' });
    expect(await errorsOfRun(REAL_CLIS[agentId].mcp("echo", "reveal"))).toEqual([]);
    expect(model.lastRequest).toContain("The word is quince");
  },
);
