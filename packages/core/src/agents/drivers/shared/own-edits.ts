import path from "node:path";
import { isWithin } from "../../../process/paths.js";
import { destinationOf } from "../../permissions/destination.js";
import type { Asker } from "./turns.js";

/** Files here name programs that git, ClickSmith or an agent would start outside any vendor's sandbox. */
const SETTINGS =
  /(^|[\\/])(\.(git|clicksmith|claude|codex|gemini|opencode|mcp\.json)|opencode\.jsonc?)([\\/]|$)/i;
/** A provider that asks in one of these leaves the edit to the user. */
const STRICT_MODES = ["plan", "read-only"];

/** Whether an edit of these files needs no permission, because each of them really lies in the agent's sandbox. */
export function isOwnEdit(
  { context: { sandbox, cwd }, modeId = "" }: Asker,
  files: readonly string[],
): boolean {
  if (!sandbox || files.length === 0 || STRICT_MODES.includes(modeId)) return false;
  const root = destinationOf(sandbox.root);
  return files.every((file) => {
    const real = destinationOf(file, cwd);
    if (!root || !real || !isWithin(real, root)) return false;
    return sandbox.confined || !SETTINGS.test(path.relative(root, real));
  });
}
