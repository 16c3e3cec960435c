import { Looseness, type Vendor, writableExcept } from "./vendor.js";

export const gemini: Vendor = {
  provider: (settingsNames) => ({
    id: "gemini",
    label: "Gemini CLI",
    driver: "acp",
    command: "gemini",
    // The list of tools replaces the user's own `tools.allowed`.
    args: ["--acp", "--approval-mode=default", "--allowed-tools=write_todos"],
    // Gemini silently drops MCP servers in a folder that it does not trust. Relaunching only doubles its start.
    // It holds back its stderr until it exits, so only its log tells in time of an MCP server that did not start.
    env: {
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_DEBUG_LOG_FILE: "{logFile}",
    },
    stateDirs: writableExcept(
      "${GEMINI_CLI_HOME:-~}/.gemini",
      // A missing `.env` stays writable: an empty one would hide ~/.env, and users make it when a run asks for a key.
      `settings.json trustedFolders.json trusted_hooks.json GEMINI.md acknowledgments/ agents/ commands/ extensions/ hooks/
       policies/ skills/ *.env`,
    ),
    install: "npm install -g @google/gemini-cli",
    login: "gemini",
    resumeArgs: ["--resume", "{sessionId}"],
    acp: {
      modes: ["plan", "default", "autoEdit", "yolo"],
      defaultMode: "default",
      // Gemini's autoEdit mode ignores policy files, so it could rewrite its own settings without asking.
      editMode: "autoEdit",
      modeNotice: String.raw`^\[MODE_UPDATE\] (\w+)$`,
      retryNotice: String.raw`^\[Retry \d+/\d+\] (?<cause>[^]*)\. Retrying in (?<seconds>\d+)s`,
      mcpNotice: String.raw`\[MCP error\] Error during discovery for MCP server '(?<name>[^']*)': (?<cause>.*?)(?: \w*Error:.*)?$`,
      // An administrator's policy is the only kind that outranks the user's own and `yolo`.
      unconfined: {
        args: ["--admin-policy={stateDir}/ask.toml"],
        files: { "ask.toml": askPolicy(settingsNames) },
      },
    },
  }),
  modes: {
    plan: Looseness.readOnly,
    default: Looseness.asksFirst,
    autoEdit: Looseness.edits,
    yolo: Looseness.anything,
  },
  settingsNames: [".gemini"],
  copiedFiles: ["GEMINI.md", "/.gemini/settings.json", "/.gemini/commands", "/.gemini/skills"],
  startupFiles: [".gemini/settings.json", ".gemini/.env"],
};

/** A policy that makes Gemini ask before each shell command and each edit of a settings file. */
function askPolicy(settingsNames: string[]): string {
  // Gemini completes a bare `settings.json` to the only one that it finds. It drops a rule that has `(?i`.
  const names = [...settingsNames, "settings.json"]
    .map((name) => name.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`))
    .join("|");
  // It decodes `%` in a path, so any path with one asks too.
  const argsPattern = String.raw`"file_path":"([^"\\]|\\.)*(%|(${names})[\\/". ])`;
  return (
    askRule({ toolName: "run_shell_command" }) + askRule({ toolName: ["write_file", "replace"], argsPattern })
  );
}

function askRule(about: object): string {
  const rule = { ...about, modes: ["default", "autoEdit", "yolo"], decision: "ask_user", priority: 999 };
  const lines = Object.entries(rule).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[rule]]\n${lines.join("")}`;
}
