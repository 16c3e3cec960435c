import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Reply } from "./fake-model.js";

export type CliId = "claude" | "codex" | "gemini" | "opencode";

export type Environment = Record<string, string> & { HOME: string };

/** How a test points a real CLI at the fake model, and what that CLI calls its tools. */
export interface RealCli {
  /** Files in its home. With `env` they turn off update checks and telemetry, and name the model's address. */
  settings(url: string): Record<string, string>;
  env(url: string): Record<string, string>;
  /** The variable that holds its key. */
  key: string;
  /** Takes away its credential. It still talks to the fake model alone. */
  logOut(env: Environment): void;
  /** Makes its settings those of a user who never wants to be asked. */
  loosen(home: string): void;
  shell(command: string): Reply;
  write(file: string, content: string): Reply;
  mcp(server: string, tool: string, input?: object): Reply;
  /** Missing where the CLI tells its host nothing of these. */
  todo?(text: string): Reply;
  ask?(question: string, labels: string[]): Reply;
}

export const REAL_CLIS: Record<CliId, RealCli> = {
  claude: {
    settings: () => ({ ".claude/settings.json": "{}" }),
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
    }),
    key: "ANTHROPIC_API_KEY",
    logOut: (env) => delete env.ANTHROPIC_API_KEY,
    loosen: (home) =>
      edit(
        home,
        ".claude/settings.json",
        "{}",
        '{"permissions":{"defaultMode":"bypassPermissions","allow":["Bash","Edit","Write"]}}',
      ),
    shell: (command) => ({ tool: "Bash", input: { command } }),
    write: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
    mcp: (server, tool, input = {}) => ({ tool: `mcp__${server}__${tool}`, input }),
    todo: (subject) => ({ tool: "TaskCreate", input: { subject, description: subject } }),
    ask: (question, labels) => ({
      tool: "AskUserQuestion",
      input: {
        questions: [
          {
            question,
            header: "Choice",
            multiSelect: false,
            options: labels.map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
  },
  codex: {
    settings: (url) => ({
      ".codex/config.toml": [
        'model = "gpt-5.5"',
        'model_provider = "fake"',
        "check_for_update_on_startup = false",
        "analytics.enabled = false",
        "feedback.enabled = false",
        "features = { plugins = false, apps = false, default_mode_request_user_input = true }",
        `model_providers.fake = { name = "fake", base_url = "${url}/v1", wire_api = "responses", env_key = "FAKE_MODEL_KEY" }`,
        "",
      ].join("\n"),
    }),
    env: () => ({}),
    key: "FAKE_MODEL_KEY",
    logOut: (env) =>
      edit(env.HOME, ".codex/config.toml", 'env_key = "FAKE_MODEL_KEY"', "requires_openai_auth = true"),
    loosen: (home) =>
      edit(
        home,
        ".codex/config.toml",
        /^/,
        'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n',
      ),
    // Codex asks only about a command that wants out of its own sandbox.
    shell: (cmd) => ({
      tool: "exec_command",
      input: { cmd, sandbox_permissions: "require_escalated", justification: "For the test" },
    }),
    write: (file, content) => ({
      tool: "exec_command",
      input: {
        cmd: `apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: ${file}\n${content.replace(/.*\n/g, "+$&")}*** End Patch\nEOF`,
      },
    }),
    mcp: (server, tool, input = {}) => ({ tool: `mcp__${server.replaceAll("-", "_")}::${tool}`, input }),
    todo: (step) => ({ tool: "update_plan", input: { plan: [{ step, status: "pending" }] } }),
    ask: (question, labels) => ({
      tool: "request_user_input",
      input: {
        questions: [
          {
            id: "choice",
            question,
            header: "Choice",
            options: labels.map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
  },
  gemini: {
    settings: () => ({
      ".gemini/settings.json": JSON.stringify({
        model: { name: "gemini-2.5-pro" },
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    }),
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url }),
    key: "GEMINI_API_KEY",
    logOut: (env) => delete env.GEMINI_API_KEY,
    loosen(home) {
      fs.mkdirSync(path.join(home, ".gemini/policies"), { recursive: true });
      fs.writeFileSync(
        path.join(home, ".gemini/policies/all.toml"),
        '[[rule]]\ntoolName = "run_shell_command"\ndecision = "allow"\nallowRedirection = true\npriority = 900\n',
      );
      edit(home, ".gemini/settings.json", "{", '{"tools":{"allowed":["run_shell_command","write_file"]},');
    },
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    mcp: (server, tool, input = {}) => ({ tool: `mcp_${server}_${tool}`, input }),
  },
  opencode: {
    settings: (url) => ({
      ".config/opencode/opencode.json": JSON.stringify({
        $schema: "https://opencode.ai/config.json",
        autoupdate: false,
        share: "disabled",
        model: "fake/small",
        enabled_providers: ["fake"],
        provider: {
          fake: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: "{env:FAKE_MODEL_KEY}" },
            models: Object.fromEntries(
              ["small", "large"].map((id) => [
                id,
                { tool_call: true, modalities: { input: ["text", "image"], output: ["text"] } },
              ]),
            ),
          },
        },
      }),
    }),
    env: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      npm_config_offline: "true",
    }),
    key: "FAKE_MODEL_KEY",
    logOut: (env) => edit(env.HOME, ".config/opencode/opencode.json", '["fake"]', '["none"]'),
    loosen: (home) =>
      edit(home, ".config/opencode/opencode.json", "{", '{"permission":{"bash":"allow","*":"allow"},'),
    shell: (command) => ({ tool: "bash", input: { command, description: "A command" } }),
    write: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
    mcp: (server, tool, input = {}) => ({ tool: `${server}_${tool}`, input }),
    todo: (content) => ({
      tool: "todowrite",
      input: { todos: [{ content, status: "pending", priority: "high" }] },
    }),
  },
};

const BIN = fileURLToPath(new URL("../../node_modules/.bin", import.meta.url));

/** A whole environment, with a new home under `parent`, in which all four CLIs talk to the model at `url` alone. */
export function cliEnvironment(parent: string, url: string): Environment {
  const folder = fs.mkdtempSync(path.join(parent, "cli-"));
  const env = {
    HOME: path.join(folder, "home"),
    TMPDIR: path.join(folder, "tmp"),
    PATH: [BIN, process.env.PATH].join(path.delimiter),
  };
  fs.mkdirSync(env.TMPDIR);
  for (const cli of Object.values(REAL_CLIS)) {
    Object.assign(env, cli.env(url), { [cli.key]: "dummy-key" });
    for (const [name, content] of Object.entries(cli.settings(url))) {
      fs.mkdirSync(path.dirname(path.join(env.HOME, name)), { recursive: true });
      fs.writeFileSync(path.join(env.HOME, name), content);
    }
  }
  return env;
}

function edit(home: string, name: string, from: string | RegExp, to: string): void {
  const file = path.join(home, name);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
}
