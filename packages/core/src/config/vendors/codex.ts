import { Looseness, type Vendor, writableExcept } from "./vendor.js";

export const codex: Vendor = {
  provider: () => ({
    id: "codex",
    label: "Codex",
    driver: "codex",
    command: "codex",
    args: ["app-server", "--config=tools.update_plan.enabled=true"],
    stateDirs: writableExcept(
      "${CODEX_HOME:-~/.codex}",
      `config.toml .env hooks.json AGENTS.md AGENTS.override.md agents/ hooks/ packages/ plugins/ prompts/ rules/
       shell_snapshots/ skills/`,
      "environments.toml",
    ),
    install: "npm install -g @openai/codex",
    login: "codex login",
    // Its background server would outlive the terminal, and keep the thread from the next follow-up.
    resumeArgs: ["resume", "--no-daemon", "--cd", ".", "{sessionId}"],
  }),
  modes: {
    "read-only": Looseness.readOnly,
    auto: Looseness.sandboxedCommands,
    "full-access": Looseness.anything,
  },
  settingsNames: [".codex"],
  copiedFiles: ["AGENTS.md", "AGENTS.override.md", "/.agents/skills", "/.codex/config.toml"],
  startupFiles: [".codex/config.toml", ".codex/hooks.json"],
};
