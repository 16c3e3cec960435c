import type { ProviderEntry } from "@clicksmith/protocol";

/** In the order in which they become the default. Vendors' flags are data, so that a user can change them. */
export const BUILT_IN_PROVIDERS: ProviderEntry[] = [
  {
    id: "claude",
    label: "Claude Code",
    driver: "claude",
    command: "claude",
    install: "npm install -g @anthropic-ai/claude-code",
  },
  {
    id: "codex",
    label: "Codex",
    driver: "codex",
    command: "codex",
    args: ["app-server"],
    install: "npm install -g @openai/codex",
  },
  {
    id: "gemini",
    label: "Gemini CLI",
    driver: "acp",
    command: "gemini",
    args: ["--acp"],
    install: "npm install -g @google/gemini-cli",
  },
  {
    id: "opencode",
    label: "OpenCode",
    driver: "acp",
    command: "opencode",
    args: ["acp"],
    install: "npm install -g opencode-ai",
  },
];
