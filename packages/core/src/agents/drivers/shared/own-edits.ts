import path from "node:path";
import { loosenessOf, SETTINGS_NAMES } from "../../../config/vendors/all.js";
import { Looseness } from "../../../config/vendors/vendor.js";
import { destinationOf } from "../../../util/destination.js";
import { isWithin } from "../../../util/paths.js";
import type { AnswerOptions } from "./turn-tracker.js";

/** Whether an edit of these files needs no permission, because each really lies in the agent's folder and is no settings file. */
export function isAllowedEdit(
  { context: { sandbox, cwd, provider }, modeId = "" }: AnswerOptions,
  files: readonly string[],
): boolean {
  const folder = sandbox?.root ?? (modeId === provider.acp?.editMode ? cwd : undefined);
  if (!folder || files.length === 0 || loosenessOf(modeId) === Looseness.readOnly) return false;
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
