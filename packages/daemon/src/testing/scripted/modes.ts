export type Verdict = "refuse" | "ask" | "allow";
export type Modes = Record<string, { write: Verdict; shell: Verdict }>;

/** Strictest first. With no sandbox to run a command in, `auto` asks. */
const CODEX: Modes = {
  "read-only": { write: "refuse", shell: "refuse" },
  auto: { write: "allow", shell: "ask" },
  "full-access": { write: "allow", shell: "allow" },
};
const CLAUDE: Modes = {
  plan: { write: "refuse", shell: "refuse" },
  default: { write: "ask", shell: "ask" },
  acceptEdits: { write: "allow", shell: "ask" },
  bypassPermissions: { write: "allow", shell: "allow" },
};

export function modesFor(providerId: string): { modes: Modes; modeId: string } {
  return providerId === "codex" ? { modes: CODEX, modeId: "auto" } : { modes: CLAUDE, modeId: "default" };
}
