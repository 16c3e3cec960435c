import { words } from "../../util/text.js";
import { Looseness, type Vendor, writableExcept } from "./vendor.js";

export const CLAUDE_HOME = "${CLAUDE_CONFIG_DIR:-~/.claude}";

export const claude: Vendor = {
  provider: () => ({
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
    // With no watchdog it gives up on its default model after three 529s, in two seconds.
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1", CLAUDE_CODE_RETRY_WATCHDOG: "1" },
    stateDirs: writableExcept(
      CLAUDE_HOME,
      `settings.json settings.local.json remote-settings.json CLAUDE.md agents/ commands/ hooks/ local/
       output-styles/ plugins/ routines/ rules/ shell-snapshots/ skills/ workflows/`,
      // Once this exists it replaces .claude.json, with the user's account and MCP servers.
      ".config.json",
    ).concat("!${CLAUDE_CONFIG_DIR}/.claude.json"),
    install: "npm install -g @anthropic-ai/claude-code",
    login: "claude auth login",
    resumeArgs: ["--resume", "{sessionId}"],
  }),
  modes: {
    plan: Looseness.readOnly,
    default: Looseness.asksFirst,
    acceptEdits: Looseness.edits,
    bypassPermissions: Looseness.anything,
  },
  settingsNames: [".claude", ".mcp.json"],
  copiedFiles:
    words(`CLAUDE.md CLAUDE.local.md /.mcp.json /.claude/settings*.json /.claude/agents /.claude/commands
    /.claude/hooks /.claude/rules /.claude/skills`),
  startupFiles: [".claude/settings.json", ".claude/settings.local.json", ".mcp.json"],
};
