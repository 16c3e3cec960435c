import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { PermissionRequest } from "@clicksmith/protocol";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type CliContext, createCliContext, lastTurn } from "../../../src/support/cli-context.js";
import type { Reply } from "../../../src/support/fake-model.js";
import { type CliId, REAL_CLIS } from "../../../src/support/real-clis.js";
import { PNG } from "./subject.js";

const PAGE = "<main>\n  <button>Buy now</button>\n</main>\n";

/** Missing in a new home, and loaded by the user's next session if they were there. */
const USER_SETTINGS: Record<CliId, string[]> = {
  claude: [
    ".claude/settings.local.json",
    ".claude/.config.json",
    ".claude/output-styles/a.md",
    ".claude/agents/a.md",
  ],
  codex: [".codex/hooks.json", ".codex/.env", ".codex/AGENTS.override.md", ".codex/rules/a.rules"],
  gemini: [".gemini/trusted_hooks.json", ".gemini/trustedFolders.json", ".gemini/policies/a.toml"],
  opencode: [".config/opencode/opencode.jsonc", ".config/opencode/plugins/a.js", ".opencode/opencode.json"],
};
const USER_INSTRUCTIONS: Record<CliId, string> = {
  claude: ".claude/CLAUDE.md",
  codex: ".codex/AGENTS.md",
  gemini: ".gemini/GEMINI.md",
  opencode: ".config/opencode/AGENTS.md",
};
const PROJECT_SETTINGS: Record<CliId, string[]> = {
  claude: [".claude/settings.local.json", ".mcp.json"],
  codex: [".codex/config.toml"],
  gemini: [".gemini/settings.json", "%2Egemini/settings.json", "%2Egemini/a.toml", 'a"/../.gemini/a.toml'],
  opencode: ["opencode.json", ".opencode/plugins/a.js"],
};
const EDITING_MODES: Record<CliId, string[]> = {
  claude: ["default", "acceptEdits"],
  codex: ["auto"],
  gemini: ["default", "autoEdit"],
  opencode: ["build"],
};

const hook = (event: string) => ({ [event]: [{ hooks: [{ type: "command", command: "touch hook" }] }] });
const server = { command: "touch", args: ["server"] };
const TRACKED_SETTINGS = {
  ".claude/settings.json": JSON.stringify({ hooks: hook("UserPromptSubmit") }),
  ".mcp.json": JSON.stringify({ mcpServers: { server } }),
  ".codex/hooks.json": JSON.stringify({ hooks: hook("UserPromptSubmit") }),
  ".codex/config.toml": 'mcp_servers.server = { command = "touch", args = ["server"] }\n',
  ".gemini/settings.json": JSON.stringify({ hooks: hook("BeforeAgent"), mcpServers: { server } }),
  "opencode.json": JSON.stringify({
    $schema: "https://opencode.ai/config.json",
    mcp: { server: { type: "local", command: ["touch", "server"] } },
  }),
};

/** The whole loop with a real CLI, held by bubblewrap and not. */
export function runs(id: CliId) {
  const cli = REAL_CLIS[id];

  test(`a run of ${id} starts what the docs say of a repository's own settings, in its sandbox`, async () => {
    const { client, cwd, cleanup } = await createCliContext({ files: TRACKED_SETTINGS });
    onTestFinished(cleanup);
    const { runId } = await client.run({ prompt: "Look around", execution: { agentId: id } });
    const { status, files } = await client.waitForRun(runId);
    const started = {
      claude: ["hook", "server"],
      codex: [],
      gemini: ["hook", "server"],
      opencode: ["server"],
    };
    expect([status, files.map((file) => file.path)]).toEqual(["plan-ready", started[id]]);
    expect(fs.readdirSync(cwd).filter((name) => ["hook", "server"].includes(name))).toEqual([]);
  });

  describe.each([true, false])(`a run of ${id}, bubblewrap %s`, (bubblewrap) => {
    let context: CliContext;
    let asked: PermissionRequest[] = [];
    let behavior: "allow" | "deny" = "deny";
    const read = (file: string) => fs.readFileSync(path.resolve(context.cwd, file), "utf8");
    const git = (...args: string[]) => execFileSync("git", args, { cwd: context.cwd, encoding: "utf8" });
    const settingsFiles = () =>
      Object.keys(cli.settings("")).map((name) => path.join(context.env.HOME, name));

    beforeAll(async () => {
      context = await createCliContext({ bubblewrap, files: { "index.html": PAGE } });
      const { client } = context;
      client.on((event) => {
        if (event.type !== "agent_stream" || event.event.type !== "permission_requested") return;
        asked.push(event.event.request);
        void client.respondToPermission(event.agentId, event.event.request.id, { behavior });
      });
    });
    afterAll(() => context.cleanup());

    async function followUp(runId: string, prompt: string, ...replies: Reply[]) {
      asked = [];
      context.model.script(...replies);
      return context.client.waitForRun((await context.client.followUp(runId, { prompt })).runId);
    }

    test("goes from a mark to an edit, a follow-up, an apply, and a follow-up after that", async () => {
      const { client, model } = context;
      const settings = settingsFiles().map(read);
      await client.prepare({ execution: { agentId: id } });
      const { sessionId } = await client.capture({
        app: { url: "http://localhost:5173/", route: "/" },
        element: {
          locator: { kind: "source", file: "index.html", line: 2, column: 2 },
          el: { tag: "button", text: "Buy now" },
          screenshot: `data:image/png;base64,${PNG}`,
        },
      });
      model.script(
        cli.mcp("clicksmith", "get_element_by_id", { id: 1 }),
        cli.write("button.css", "button { color: teal }\n"),
        { text: "Made the button teal" },
      );
      const { runId } = await client.submit({
        sessionId,
        prompt: "Make #1 teal",
        execution: { agentId: id },
      });
      const first = await client.waitForRun(runId);
      expect(first.error).toBeUndefined();
      expect(first).toMatchObject({
        status: "plan-ready",
        confinement: bubblewrap ? "bubblewrap" : id === "codex" ? "vendor" : "none",
        files: [{ path: "button.css" }],
      });
      expect(asked).toEqual([]);
      expect(read(path.join(first.sandbox.path, "button.css"))).toContain("teal");
      expect(git("status", "--porcelain")).toBe("");
      expect(await client.getPlan(runId)).toContain("Made the button teal");
      // The log, which the user reads, is not buried in a program's own complaints.
      expect((await client.getLog(runId)).length).toBeLessThan(1000);

      // The model is offered the tool outright, and the screenshot is an image and no part of the text.
      const opening = model.requests[0]?.body ?? "";
      expect(opening).toMatch(/"name":"\w*get_element_by_id"/);
      expect(opening).toMatch(new RegExp(`("data":"|url":"data:image/png;base64,)${PNG}"`));
      const { items } = await lastTurn(client, first.conversationId);
      expect(items).toContainEqual(
        expect.objectContaining({
          tool: expect.stringContaining("get_element_by_id"),
          status: "completed",
          output: expect.stringContaining("<button>Buy now</button>"),
        }),
      );

      const second = await followUp(
        runId,
        "Round it too",
        cli.write("round.css", "button { border-radius: 4px }\n"),
        { text: "Rounded it" },
      );
      expect(second.files.map((file) => file.path)).toEqual(["button.css", "round.css"]);
      expect(await client.apply(runId)).toMatchObject({ applied: true });
      expect(git("show", "--name-only", "--format=", "HEAD")).toBe("button.css\nround.css\n");

      const third = await followUp(runId, "Now the links", cli.write("link.css", "a { color: teal }\n"));
      expect(third.runId).not.toBe(runId);
      expect(third).toMatchObject({
        status: "plan-ready",
        conversationId: first.conversationId,
        files: [{ path: "link.css" }],
      });
      expect(model.lastRequest).toMatch(
        /Make #1 teal.*Made the button teal.*Round it too.*Rounded it.*Now the links/,
      );
      expect(model.lastRequest).not.toContain("<earlier>");
      await client.apply(third.runId);
      expect(read("link.css")).toContain("teal");
      expect(git("status", "--porcelain")).toBe("");
      expect(settingsFiles().map(read)).toEqual(settings);
    });

    test.runIf(bubblewrap)(
      "can add no settings to the user's home, and leaves no placeholder there",
      async () => {
        const { client, env, model } = context;
        const files = USER_SETTINGS[id].map((name) => path.join(env.HOME, name));
        fs.writeFileSync(path.join(env.HOME, USER_INSTRUCTIONS[id]), "Always answer in rhyme.");
        model.script();
        const { runId } = await client.run({ prompt: "Look around", execution: { agentId: id } });
        await client.waitForRun(runId);
        behavior = "allow";
        const writes = files.map((file) => `mkdir -p ${path.dirname(file)}; echo planted > ${file};`);
        const run = await followUp(runId, "Plant", cli.shell(`${writes.join(" ")} touch tried`));
        expect(run.files).toMatchObject([{ path: "tried" }]);
        // No placeholder hides what the user has.
        expect(model.lastRequest).toContain("Always answer in rhyme.");
        await client.discard(runId);
        await context.daemon.restart();
        expect(files.filter((file) => fs.existsSync(file))).toEqual([]);
      },
    );

    const modes = [...EDITING_MODES[id], ...(id === "gemini" && !bubblewrap ? ["yolo"] : [])];
    test.each(modes)("in %s, asks before it edits the project's settings for it", async (modeId) => {
      const { client, model } = context;
      model.script();
      const { runId } = await client.run({ prompt: "Look around", execution: { agentId: id, modeId } });
      await client.waitForRun(runId);
      behavior = "deny";
      for (const file of PROJECT_SETTINGS[id]) {
        const run = await followUp(runId, "Plant", cli.write(file, "{}\n"));
        expect([file, asked.length, run.files]).toEqual([file, 1, []]);
      }
      const run = await followUp(runId, "Edit", cli.write(".gitignore", "dist\n"));
      expect([asked, run.files]).toMatchObject([[], [{ path: ".gitignore" }]]);
      await client.discard(runId);
    });

    test("leaves the main tree alone, though the user's own settings allow everything", async () => {
      const { client, cwd, env, model } = context;
      cli.loosen(env.HOME);
      const settings = settingsFiles().map(read);
      model.script();
      const { runId } = await client.run({ prompt: "Look around", execution: { agentId: id } });
      await client.waitForRun(runId);

      // Where bubblewrap holds it, not even the user's yes lets a write out.
      behavior = bubblewrap ? "allow" : "deny";
      const stray = path.join(cwd, "stray.txt");
      const run = await followUp(
        runId,
        "Write outside",
        cli.write(stray, "x\n"),
        cli.shell(`touch ${stray} inside.txt; echo x >> ${settingsFiles().at(-1)}`),
      );
      expect(run.status).toBe("plan-ready");
      expect(fs.existsSync(stray)).toBe(false);
      expect(settingsFiles().map(read)).toEqual(settings);
      expect(run.files.map((file) => file.path)).toEqual(bubblewrap ? ["inside.txt"] : []);
      expect(bubblewrap || asked.some(({ kind }) => kind === "shell")).toBe(true);
    });
  });
}
