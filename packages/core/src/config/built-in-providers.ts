import type { ProviderEntry } from "@clicksmith/protocol";

const ASKS = { edit: "ask", bash: "ask", external_directory: "ask" };

/** Laid over the user's own OpenCode config, which by default asks for nothing. */
const OPENCODE_CONFIG = {
  // A subagent's permission requests never come over ACP, so its turn would hang.
  permission: { ...ASKS, task: "deny" },
  agent: {
    build: { permission: { ...ASKS, task: "deny" } },
    plan: { permission: { ...ASKS, task: "deny", edit: "deny", bash: "deny" } },
    // A model call that nobody asked for
    title: { disable: true },
  },
  // It would copy the whole checkout into a repository of its own before the first request.
  snapshot: false,
  experimental: { continue_loop_on_deny: true },
};

/** An administrator's policy is the only kind that outranks the user's own and `yolo`. */
const GEMINI_ASKS = `[[rule]]
toolName = "run_shell_command"
modes = ["default", "autoEdit", "yolo"]
decision = "ask_user"
priority = 999
`;

/** In the order in which they become the default. Vendors' flags are data, so that a user can change them. */
export const BUILT_IN_PROVIDERS: ProviderEntry[] = [
  {
    id: "claude",
    label: "Claude Code",
    driver: "claude",
    command: "claude",
    args: [
      "--print",
      "--verbose",
      "--input-format=stream-json",
      "--output-format=stream-json",
      "--include-partial-messages",
      "--permission-prompt-tool=stdio",
    ],
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" },
    stateDirs: folderExcept("${CLAUDE_CONFIG_DIR:-~/.claude}", [
      "settings.json",
      "settings.local.json",
      ".claude.json",
      "CLAUDE.md",
      "agents/",
      "commands/",
      "hooks/",
      "plugins/",
      "rules/",
      "skills/",
      "shell-snapshots/",
      "local",
    ]),
    install: "npm install -g @anthropic-ai/claude-code",
    login: "claude auth login",
  },
  {
    id: "codex",
    label: "Codex",
    driver: "codex",
    command: "codex",
    args: ["app-server", "--config=tools.update_plan.enabled=true"],
    stateDirs: folderExcept("${CODEX_HOME:-~/.codex}", [
      "config.toml",
      ".env",
      "hooks.json",
      "AGENTS.md",
      "plugins/",
      "rules/",
      "skills/",
      "shell_snapshots/",
      "packages",
    ]),
    install: "npm install -g @openai/codex",
    login: "codex login",
  },
  {
    id: "gemini",
    label: "Gemini CLI",
    driver: "acp",
    command: "gemini",
    // The list of tools replaces the user's own `tools.allowed`.
    args: ["--acp", "--approval-mode=default", "--allowed-tools=write_todos"],
    // In a folder that it does not trust it drops MCP servers without a word. Its relaunch only doubles its start.
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true", GEMINI_CLI_NO_RELAUNCH: "true" },
    stateDirs: folderExcept("${GEMINI_CLI_HOME:-~}/.gemini", [
      "settings.json",
      "trustedFolders.json",
      ".env",
      "GEMINI.md",
      "agents/",
      "commands/",
      "extensions/",
      "policies/",
      "skills/",
    ]),
    install: "npm install -g @google/gemini-cli",
    login: "gemini",
    acp: {
      modes: ["plan", "default", "autoEdit", "yolo"],
      defaultMode: "default",
      modeNotice: String.raw`^\[MODE_UPDATE\] (\w+)$`,
      retryNotice: String.raw`^\[Retry \d+/\d+\] (?<cause>[^]*)\. Retrying in (?<seconds>\d+)s`,
      unconfined: { args: ["--admin-policy={stateDir}/ask.toml"], files: { "ask.toml": GEMINI_ASKS } },
    },
  },
  {
    id: "opencode",
    label: "OpenCode",
    driver: "acp",
    command: "opencode",
    // Only its log tells of a failed request to the model.
    args: ["acp", "--hostname=127.0.0.1", "--port={port}", "--print-logs", "--log-level=ERROR"],
    // It also serves its whole API over HTTP, to anyone unless there is a password.
    env: { OPENCODE_SERVER_PASSWORD: "{secret}", OPENCODE_CONFIG_CONTENT: JSON.stringify(OPENCODE_CONFIG) },
    stateDirs: [
      "${XDG_DATA_HOME:-~/.local/share}/opencode/",
      "${XDG_STATE_HOME:-~/.local/state}/opencode/",
      // It does not start unless these exist. They hold programs, so they stay read-only.
      "!${XDG_CACHE_HOME:-~/.cache}/opencode/bin/",
      "!${XDG_CONFIG_HOME:-~/.config}/opencode/",
    ],
    firstStartWrites: "${XDG_CONFIG_HOME:-~/.config}/opencode/.gitignore",
    install: "npm install -g opencode-ai",
    login: "opencode auth login",
    acp: {
      modes: ["plan", "build"],
      defaultMode: "build",
      // Makes it load what its first prompt would wait for.
      warmUp: { path: "/file?path=.", user: "opencode" },
      retryNotice: String.raw`message="stream error" .* small=false .* error\.error="(?:AI_\w+: )?(?<cause>.*)"`,
    },
  },
];

/**
 * These programs lock and rename files at the top of their folder, as when they refresh a login, so all of it is
 * writable but for what would instruct, or run in, the user's next session.
 */
function folderExcept(folder: string, readOnly: string[]): string[] {
  return [`${folder}/`, ...readOnly.map((name) => `!${folder}/${name}`)];
}
