export type Verdict = "refuse" | "ask" | "allow";
export type Modes = Record<string, { write: Verdict; shell: Verdict }>;

/** Each vendor's default comes first. With no sandbox to run a command in, `auto` asks. */
const CODEX: Modes = {
  auto: { write: "allow", shell: "ask" },
  "read-only": { write: "refuse", shell: "refuse" },
  "full-access": { write: "allow", shell: "allow" },
};
const CLAUDE: Modes = {
  default: { write: "ask", shell: "ask" },
  acceptEdits: { write: "allow", shell: "ask" },
  plan: { write: "refuse", shell: "refuse" },
  bypassPermissions: { write: "allow", shell: "allow" },
};

export function modesFor(providerId: string): Modes {
  return providerId === "codex" ? CODEX : CLAUDE;
}
