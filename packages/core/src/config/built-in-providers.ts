import type { ProviderEntry } from "@clicksmith/protocol";
import { SETTINGS_NAMES } from "./settings-names.js";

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

/** Gemini completes a bare `settings.json` to the only one that it finds. */
const GEMINI_SETTINGS = [...SETTINGS_NAMES, "settings.json"]
  .map((name) => name.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`))
  .join("|");
/** It decodes `%` in a path. It drops a rule with `(?` before a repeated group, so there is no flag for case. */
const GEMINI_SETTINGS_EDIT = String.raw`"file_path":"([^"\\]|\\.)*(%|(${GEMINI_SETTINGS})[\\/". ])`;

/** An administrator's policy is the only kind that outranks the user's own and `yolo`. */
const GEMINI_ASKS =
  geminiAsks({ toolName: "run_shell_command" }) +
  geminiAsks({ toolName: ["write_file", "replace"], argsPattern: GEMINI_SETTINGS_EDIT });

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
    stateDirs: folderExcept(
      "${CLAUDE_CONFIG_DIR:-~/.claude}",
      `settings.json settings.local.json remote-settings.json CLAUDE.md agents/ commands/ hooks/ local/
       output-styles/ plugins/ routines/ rules/ shell-snapshots/ skills/ workflows/`,
      // Once this exists it replaces .claude.json, with the user's account and MCP servers.
      ".config.json",
    ).concat("!${CLAUDE_CONFIG_DIR}/.claude.json"),
    install: "npm install -g @anthropic-ai/claude-code",
    login: "claude auth login",
  },
  {
    id: "codex",
    label: "Codex",
    driver: "codex",
    command: "codex",
    args: ["app-server", "--config=tools.update_plan.enabled=true"],
    stateDirs: folderExcept(
      "${CODEX_HOME:-~/.codex}",
      `config.toml .env hooks.json AGENTS.md AGENTS.override.md agents/ hooks/ packages/ plugins/ prompts/ rules/
       shell_snapshots/ skills/`,
      "environments.toml",
    ),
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
    stateDirs: folderExcept(
      "${GEMINI_CLI_HOME:-~}/.gemini",
      // A missing `.env` stays open: an empty one would hide ~/.env, and users make it when a run asks for a key.
      `settings.json trustedFolders.json trusted_hooks.json GEMINI.md acknowledgments/ agents/ commands/ extensions/ hooks/
       policies/ skills/ *.env`,
    ),
    install: "npm install -g @google/gemini-cli",
    login: "gemini",
    acp: {
      modes: ["plan", "default", "autoEdit", "yolo"],
      defaultMode: "default",
      // Its own heeds no policy, so it would write its settings unasked and run what they name at its next start.
      editMode: "autoEdit",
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
function folderExcept(folder: string, readOnly: string, ...neverEmpty: string[]): string[] {
  // Scripts, such as a status line's, and the instructions and profiles that the main files refer to
  const names = `${readOnly} *.sh *.py *.js *.mjs *.cjs *.ts *.md *.toml`.split(/\s+/);
  return [
    `${folder}/`,
    ...names.map((name) => `!${folder}/${name}`),
    ...neverEmpty.map((name) => `!!${folder}/${name}`),
  ];
}

function geminiAsks(about: object): string {
  const rule = { ...about, modes: ["default", "autoEdit", "yolo"], decision: "ask_user", priority: 999 };
  const lines = Object.entries(rule).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[rule]]\n${lines.join("")}`;
}
