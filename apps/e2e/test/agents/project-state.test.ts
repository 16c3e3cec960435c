// Claude and Codex keep some state for each project. A run must have it too, though its sandbox lies elsewhere.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createCliContext } from "../../src/support/cli-context.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

const ECHO = [process.execPath, path.join(import.meta.dirname, "fixtures/echo-server.mjs")];

describe.each([true, false])("with bubblewrap %s", (bubblewrap) => {
  async function project(files = {}) {
    const tmpDir = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "work-"));
    const context = await createCliContext({ bubblewrap, tmpDir, files: { "package.json": "{}", ...files } });
    onTestFinished(context.cleanup);
    const { client, model, cwd, env } = context;
    client.on(({ type, agentId, event }) => {
      if (type === "agent_stream" && event.type === "permission_requested")
        void client.respondToPermission(agentId, event.request.id, { behavior: "allow" });
    });
    /** Gives what the model was last sent. */
    const run = async (agentId, ...replies) => {
      model.script(...replies, { text: "Done" });
      const { runId } = await client.run({ prompt: "Look around", execution: { agentId } });
      expect((await client.waitForRun(runId)).error).toBeUndefined();
      return model.lastRequest;
    };
    const claude = (...args) => execFileSync("claude", args, { cwd, env, encoding: "utf8" });
    return { ...context, tmpDir, run, claude };
  }

  test("Claude has the servers that `claude mcp add` gave the project, but none that it turned off", async () => {
    const { run, claude, cwd, env } = await project();
    claude("mcp", "add", "local", "--env", "ECHO_WORD=quince", "--", ...ECHO);
    claude("mcp", "add", "--scope", "user", "everywhere", "--", ...ECHO);
    claude("mcp", "add", "--scope", "user", "unwanted", "--", ...ECHO);
    const file = path.join(env.HOME, ".claude.json");
    const state = JSON.parse(fs.readFileSync(file, "utf8"));
    state.projects[cwd].disabledMcpServers = ["unwanted"];
    fs.writeFileSync(file, JSON.stringify(state));

    const sent = await run("claude", REAL_CLIS.claude.mcp("local", "reveal"));
    expect(sent).toContain("The word is quince");
    expect(sent).toContain("mcp__everywhere__reveal");
    expect(sent).not.toContain("mcp__unwanted__reveal");
  });

  test("Claude has the project's memory, and the instructions of the folders above it", async () => {
    const { run, client, model, cwd, tmpDir } = await project();
    // Claude itself says where its memory lies.
    const agent = await client.createAgent({ provider: "claude", cwd, initialPrompt: "Hello" });
    await client.waitForAgentIdle(agent.id);
    const [memory] = model.lastRequest.match(/\/[^\s`"]+\/projects\/[^/]+\/memory/);
    writeFiles(memory, { "MEMORY.md": "The mascot is a wombat." });
    writeFiles(tmpDir, { "CLAUDE.md": "Indent with three spaces." });

    const sent = await run("claude");
    expect(sent).toContain("The mascot is a wombat.");
    expect(sent).toContain("Indent with three spaces.");
  });

  test("Codex loads the project's config once the user trusts the project", async () => {
    const { run, cwd, env } = await project({
      ".codex/config.toml": 'developer_instructions = "The mascot is a wombat."\n',
    });
    expect(await run("codex")).not.toContain("wombat");
    const file = path.join(env.HOME, ".codex/config.toml");
    fs.appendFileSync(file, `[projects.${JSON.stringify(cwd)}]\ntrust_level = "trusted"\n`);
    const before = fs.readFileSync(file, "utf8");
    expect(await run("codex")).toContain("The mascot is a wombat.");
    expect(fs.readFileSync(file, "utf8")).toBe(before);
  });
});
