import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/**
 * Replaces a file whole or not at all, and never writes through a link.
 * The libraries for this ignore a short write, so on a full disk they put half a file in place of a good one.
 */
export function replaceFile(file: string, content: string | Uint8Array): void {
  // Not the process id: in a container, the next daemon has the same one as the one that was killed here.
  const draft = `${file}.${randomBytes(4).toString("hex")}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(draft, content, { mode: 0o600, flag: "wx" });
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}
