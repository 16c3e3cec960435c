import path from "node:path";
import { hashOf } from "../util/hash.js";
import { isWithin } from "../util/paths.js";

/**
 * Where a sandbox that was recorded for the working tree at `from` belongs, now that the record is read at `to`.
 * The repository was moved or copied, and after a copy the recorded path is still the original's.
 */
export function relocate(sandboxPath: string, from: string | undefined, to: string): string {
  if (from === undefined || from === to) return sandboxPath;
  return isWithin(sandboxPath, from)
    ? path.join(to, path.relative(from, sandboxPath))
    : `${sandboxPath}-${hashOf(to).slice(0, 8)}`;
}
