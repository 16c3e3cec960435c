// Ubuntu's AppArmor rules refuse user namespaces, or only nested ones. A wrapper around bwrap stands in for them.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { createCliContext } from "../../src/support/cli-context.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

// Its setup needs bubblewrap too.
describe.skipIf(process.platform !== "linux" || "NO_BUBBLEWRAP" in process.env).each([
  { refused: "all", when: "true", confinement: "none", fix: /AppArmor.*apparmor_parser -r/ },
  {
    refused: "nested",
    when: "grep -q bwrap /proc/1/comm",
    confinement: "bubblewrap",
    fix: /AppArmor.*full-access/,
  },
])("where $refused namespaces are refused", ({ when, confinement, fix }) => {
  let context;
  let asked;
  let behavior;

  beforeAll(async () => {
    context = await createCliContext({ files: { "page.html": "The mascot is a wombat.\n" } });
    const { client, daemon, env } = context;
    const real = execFileSync("sh", ["-c", "command -v bwrap"], { encoding: "utf8" }).trim();
    const refusal = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1";
    const script = `#!/bin/sh\ncase "$*" in *--unshare*) if ${when}; then ${refusal}; fi;; esac\nexec ${real} "$@"\n`;
    const bin = path.join(env.HOME, "bin");
    fs.mkdirSync(bin);
    fs.writeFileSync(path.join(bin, "bwrap"), script, { mode: 0o755 });
    env.PATH = `${bin}${path.delimiter}${env.PATH}`;
    await daemon.restart();
    client.on(({ type, agentId, event }) => {
      if (type !== "agent_stream" || event.type !== "permission_requested") return;
      asked.push(event.request.title);
      void client.respondToPermission(agentId, event.request.id, { behavior });
    });
    await client.listAgents();
  });
  afterAll(() => context.cleanup());

  async function run(modeId, answer, ...replies) {
    [asked, behavior] = [[], answer];
    context.model.script(...replies);
    const { runId } = await context.client.run({ prompt: "Go", execution: { agentId: "codex", modeId } });
    const finished = await context.client.waitForRun(runId);
    expect(finished).toMatchObject({ status: "plan-ready", confinement });
    return finished.files.map((file) => file.path);
  }
  const shell = (cmd) => ({ tool: "exec_command", input: { cmd } });
  const edit = REAL_CLIS.codex.write("edited.css", "a {}\n");

  test("Codex reads, edits, and runs the commands that the user allows", async () => {
    const files = await run("auto", "allow", shell("cat page.html"), edit, shell("touch made"));
    expect(context.model.lastRequest).toContain("wombat");
    expect(files).toEqual(["edited.css", "made"]);
    expect(asked.filter((title) => title !== "cat page.html")).toEqual(["touch made"]);
  });

  test("read-only writes nothing unasked, and full-access runs unasked only where bubblewrap holds it", async () => {
    expect(await run("read-only", "deny", edit, shell("touch made"))).toEqual([]);
    const stray = path.join(context.cwd, "stray");
    const files = await run("full-access", "deny", shell(`touch made ${stray}`));
    expect(files).toEqual(confinement === "bubblewrap" ? ["made"] : []);
    expect(fs.existsSync(stray)).toBe(false);
  });

  test("doctor names AppArmor and the fix", async () => {
    const { cwd, env } = context;
    const agents = Object.keys(REAL_CLIS).map((id) => ({ id, command: "not-installed" }));
    writeFiles(cwd, { ".clicksmith/agents.config.json": JSON.stringify({ agents }) });
    const options = { cwd, env, extendEnv: false, reject: false };
    const { stdout } = await execa(process.execPath, [CLI_BIN, "doctor", "--json"], options);
    expect(JSON.parse(stdout).checks.find(({ name }) => name === "Confinement")).toMatchObject({
      status: "warning",
      fix: expect.stringMatching(fix),
    });
  });
});
