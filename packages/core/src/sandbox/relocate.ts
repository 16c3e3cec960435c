import fs from "node:fs";
import path from "node:path";
import { hashOf } from "../util/hash.js";
import { isWithin } from "../util/paths.js";

/** Where a sandbox that was recorded for the working tree at `from` lies, now that the record is read at `to`. */
export function relocate(sandboxPath: string, from: string | undefined, to: string): string {
  if (from === undefined || from === to) return sandboxPath;
  if (isWithin(sandboxPath, from)) return path.join(to, path.relative(from, sandboxPath));
  // After a move the sandbox is still ours. After a copy it is the original's, and must not be touched.
  return fs.existsSync(from) ? `${sandboxPath}-${hashOf(to).slice(0, 8)}` : sandboxPath;
}
