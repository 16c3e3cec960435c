/** The vendors' modes by what they do without asking: nothing, reads, edits, sandboxed commands, anything. */
const LOOSENESS = [
  ["plan", "read-only"],
  ["default"],
  ["acceptEdits", "autoEdit"],
  ["auto"],
  ["bypassPermissions", "full-access", "yolo"],
];

export const ASKS_FIRST = 1;
export const ANYTHING = LOOSENESS.length - 1;

/** Undefined for a mode of another name. */
export function loosenessOf(modeId = ""): number | undefined {
  const rank = LOOSENESS.findIndex((ids) => ids.includes(modeId));
  return rank === -1 ? undefined : rank;
}
