/**
 * Files and folders in a project that name programs for git, ClickSmith or an agent to start, or that tell an agent
 * what it need not ask. An agent that could edit them unasked could widen its own permissions.
 */
export const SETTINGS_NAMES = [
  ".git",
  ".clicksmith",
  ".claude",
  ".codex",
  ".gemini",
  ".opencode",
  ".mcp.json",
  "opencode.json",
  "opencode.jsonc",
];
