import path from "node:path";
import { SETTINGS_NAMES } from "../../../config/settings-names.js";
import { isWithin } from "../../../util/paths.js";
import { destinationOf } from "../../permissions/destination.js";
import type { Asker } from "./turns.js";

/** A provider that asks in one of these leaves the edit to the user. */
const STRICT_MODES = ["plan", "read-only"];

/** Whether an edit of these files needs no permission, because each really lies in the agent's own place and is no setting. */
export function isOwnEdit(
  { context: { sandbox, cwd, provider }, modeId = "" }: Asker,
  files: readonly string[],
): boolean {
  const folder = sandbox?.root ?? (modeId === provider.acp?.editMode ? cwd : undefined);
  if (!folder || files.length === 0 || STRICT_MODES.includes(modeId)) return false;
  const root = destinationOf(folder);
  return files.every((file) => {
    const real = destinationOf(file, cwd);
    if (!root || !real || !isWithin(real, root)) return false;
    const parts = path.relative(root, real).toLowerCase().split(path.sep);
    // A repository may keep its settings elsewhere, behind a link.
    const isBehindLink = (name: string): boolean =>
      isWithin(real, destinationOf(name, root) ?? path.join(root, name));
    return !SETTINGS_NAMES.some((name) => parts.includes(name) || isBehindLink(name));
  });
}
