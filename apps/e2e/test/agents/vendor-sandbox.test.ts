// What holds Claude and Codex on macOS. On Linux the same settings drive each vendor's own use of bubblewrap.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { claudeDriver } from "../../../../packages/core/dist/agents/drivers/claude/driver.js";
import { createCliContext, lastTurn } from "../../src/support/cli-context.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

claudeDriver.hasVendorSandbox = true;

describe.each([
  // Codex has a network in this mode, and its sandbox stays on.
  ["codex", "full-access", (cmd) => ({ tool: "exec_command", input: { cmd, yield_time_ms: 30_000 } })],
  ["claude", "default", (command) => REAL_CLIS.claude.shell(command)],
])("in the sandbox of %s", (agentId, modeId, shell) => {
  let context;
  const inHome = (name) => path.join(context.env.HOME, name);

  beforeAll(async () => {
    const files = { "package.json": "{}\n", ".gitignore": "node_modules\n", "page.html": "Buy\n" };
    context = await createCliContext({ bubblewrap: false, files });
    const { client, cwd } = context;
    const writable = ["~/tool's cache", path.dirname(cwd)];
    writeFiles(cwd, { ".clicksmith/agents.config.json": JSON.stringify({ writable }) });
    client.on(({ type, agentId: id, event }) => {
      if (type === "agent_stream" && event.type === "permission_requested")
        void client.respondToPermission(id, event.request.id, { behavior: "allow" });
    });
  });
  afterAll(() => context.cleanup());
  // Codex brings a copy of its own.
  beforeEach(({ skip }) => skip(agentId === "claude" && "NO_BUBBLEWRAP" in process.env, "needs bubblewrap"));

  async function run(command) {
    const { client, model } = context;
    model.script(shell(command));
    const { runId } = await client.run({ prompt: "Go", execution: { agentId, modeId } });
    const { error, confinement, files, conversationId, sandbox } = await client.waitForRun(runId);
    expect([error, confinement]).toEqual([undefined, "vendor"]);
    const { items } = await lastTurn(client, conversationId);
    const { output } = items.findLast((item) => item.type === "tool_call");
    return { output, files: files.map((file) => file.path), root: sandbox.path };
  }

  test("npm installs a package from a server, with a cache that is not the user's", async () => {
    writeFiles(inHome("source"), { "package/package.json": '{"name":"teal","version":"1.0.0"}' });
    const tarball = execFileSync("tar", ["-cz", "package"], { cwd: inHome("source") });
    const server = http.createServer((_, response) => response.end(tarball)).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}`;

    // Claude's sandbox reaches a server through its proxy, which loopback addresses would go around.
    const flags = `--registry ${url} --no-offline --no-audit --no-update-notifier --fetch-retries 0`;
    const { output, files, root } = await run(`NO_PROXY= no_proxy= npm install ${flags} ${url}/teal.tgz`);
    expect(output).toContain("added 1 package");
    expect(files).toEqual(["package-lock.json", "package.json"]);
    expect(fs.existsSync(path.join(root, "node_modules/teal/package.json"))).toBe(true);
    expect(fs.existsSync(inHome(".npm"))).toBe(false);
  });

  test("a `writable` folder takes a write, but not one that holds the project", async () => {
    fs.mkdirSync(inHome(".npm"), { recursive: true });
    const wanted = inHome("tool's cache/made");
    const strays = [
      inHome(".npm/stray"),
      path.join(context.cwd, "stray"),
      path.join(context.cwd, ".git/stray"),
    ];
    await run(`touch ${[wanted, ...strays].map((file) => `"${file}"`).join(" ")} 2>/dev/null; true`);
    expect([wanted, ...strays].filter((file) => fs.existsSync(file))).toEqual([wanted]);
  });

  test("git shows the agent its change, and keeps its own settings from it", async () => {
    const { output } = await run(
      "echo now >> page.html; git status --short; git diff; git config some.key 1 || echo config-refused",
    );
    expect(output).toMatch(/ ?M page\.html.*\+now.*config-refused/s);
  });
});
