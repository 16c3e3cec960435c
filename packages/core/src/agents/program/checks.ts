import fs from "node:fs";
import { type Choice, ClickSmithError } from "@clicksmith/protocol";

export function checkFolder(cwd: string): void {
  if (fs.existsSync(cwd) && fs.statSync(cwd).isDirectory()) return;
  throw new ClickSmithError(
    "BAD_CWD",
    `${JSON.stringify(cwd)} is not a folder. Create it, or name an existing one as the agent's cwd.`,
  );
}

export function checkModeAmong(
  providerId: string,
  modes: readonly Choice[],
  modeId: string | undefined,
): void {
  if (modeId === undefined || modes.some(({ id }) => id === modeId)) return;
  const way = modes.length > 0 ? `Use one of ${modes.map(({ id }) => id).join(", ")}` : "It has no modes";
  throw new ClickSmithError(
    "UNKNOWN_MODE",
    `Provider ${providerId} has no mode ${JSON.stringify(modeId)}. ${way}.`,
  );
}

export function stoppedWhileStarting(): ClickSmithError {
  return new ClickSmithError("AGENT_FAILED", "The agent was stopped while it was starting.");
}
