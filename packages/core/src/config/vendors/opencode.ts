import { words } from "../../util/text.js";
import { Looseness, type Vendor } from "./vendor.js";

/** A subagent's permission requests never come over ACP, so `task` would hang the turn. */
const PERMISSIONS = { edit: "ask", bash: "ask", external_directory: "ask", task: "deny" };

/** Laid over the user's own OpenCode config, which by default asks for nothing. */
const CONFIG = {
  permission: PERMISSIONS,
  agent: {
    build: { permission: PERMISSIONS },
    plan: { permission: { ...PERMISSIONS, edit: "deny", bash: "deny" } },
    // A title is a model call that the user did not ask for.
    title: { disable: true },
  },
  // A snapshot copies the whole checkout into another repository before the first request.
  snapshot: false,
  experimental: { continue_loop_on_deny: true },
};

export const opencode: Vendor = {
  provider: () => ({
    id: "opencode",
    label: "OpenCode",
    driver: "acp",
    command: "opencode",
    // A failed request to the model, or an MCP server that does not start, shows only in its log.
    args: ["acp", "--hostname=127.0.0.1", "--port={port}", "--print-logs", "--log-level=WARN"],
    // It also serves its whole API over HTTP, to anyone unless there is a password.
    env: { OPENCODE_SERVER_PASSWORD: "{secret}", OPENCODE_CONFIG_CONTENT: JSON.stringify(CONFIG) },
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
    resumeArgs: ["--session", "{sessionId}"],
    acp: {
      modes: ["plan", "build"],
      defaultMode: "build",
      // This request makes it load what its first prompt would wait for.
      warmUp: { path: "/file?path=.", user: "opencode" },
      retryNotice: String.raw`message="stream error" .* small=false .* error\.error="(?:AI_\w+: )?(?<cause>.*)"`,
      mcpNotice: String.raw`message="server unavailable" key="?(?<name>.*?)"? type=`,
    },
  }),
  modes: { plan: Looseness.readOnly },
  settingsNames: [".opencode", "opencode.json", "opencode.jsonc"],
  copiedFiles:
    words(`AGENTS.md /opencode.json* /.opencode/opencode.json* /.opencode/agent* /.opencode/command*
    /.opencode/skill*`),
  startupFiles:
    words(`opencode.json opencode.jsonc .opencode/opencode.json .opencode/opencode.jsonc .opencode/plugin
    .opencode/plugins .opencode/tool .opencode/tools`),
};
