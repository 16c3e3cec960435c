import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createCliContext } from "../../src/support/cli-context.js";
import { inTerminal } from "../../src/support/in-terminal.js";
import type { CliId } from "../../src/support/real-clis.js";

/** What a user has answered long ago, or does at the first start in a folder. */
const FIRST_START: Partial<Record<CliId, (home: string, folders: string[]) => void>> = {
  claude: (home, folders) =>
    fs.writeFileSync(
      path.join(home, ".claude.json"),
      JSON.stringify({
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: ["dummy-key"], rejected: [] },
        projects: Object.fromEntries(folders.map((folder) => [folder, { hasTrustDialogAccepted: true }])),
      }),
    ),
  codex: (home, folders) =>
    fs.appendFileSync(
      path.join(home, ".codex/config.toml"),
      `${folders.map((folder) => `projects."${folder}".trust_level = "trusted"\n`).join("")}notice.model_migrations."gpt-5.5" = "gpt-6-sol"\n`,
    ),
};

test.for(["claude", "codex", "gemini", "opencode"] as const)(
  "the line opens a run's conversation in the terminal UI of %s, before a follow-up and after Apply",
  { timeout: 240_000 },
  async (id) => {
    const { client, cwd, env, model, cleanup } = await createCliContext();
    onTestFinished(cleanup);
    model.script({ text: "The word is marmalade." });
    const { runId } = await client.run({ prompt: "Look around", execution: { agentId: id } });
    const { sandbox } = await client.waitForRun(runId);
    FIRST_START[id]?.(env.HOME, [sandbox.path, cwd]);

    async function expectOpens() {
      const { command = "" } = await client.getResumeCommand(runId);
      await client.releaseAgent(runId);
      const variables = Object.entries({ ...env, TERM: "xterm-256color" }).map((pair) => pair.join("="));
      const terminal = inTerminal(["env", "-i", ...variables, "sh", "-c", command], cwd);
      onTestFinished(terminal.kill);
      await expect.poll(terminal.text, { timeout: 60_000 }).toContain("marmalade");
      expect(terminal.text()).not.toContain("open in another app");
      terminal.kill();
      await terminal.exitCode;
    }

    await expectOpens();
    fs.writeFileSync(path.join(sandbox.path, "made-there.txt"), "");
    await client.followUp(runId, { prompt: "Go on" });
    expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready", turn: 3 });
    expect(model.lastRequest).toContain("marmalade");

    await client.apply(runId);
    const changesFolders = id === "claude" || id === "codex";
    expect("command" in (await client.getResumeCommand(runId))).toBe(changesFolders);
    if (changesFolders) await expectOpens();
  },
);
