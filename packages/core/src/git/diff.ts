import type { Git } from "./git.js";
import type { RawPath } from "./paths.js";

/** One entry of git's raw diff format. A side that does not exist has a mode and an id of zeros. */
export interface DiffEntry {
  path: RawPath;
  /** Set for a rename. */
  oldPath?: RawPath;
  /** Git's letter: A, D, M, R, T or U. */
  status: string;
  oldMode: string;
  newMode: string;
  oldId: string;
  newId: string;
}

export const NO_MODE = "000000";
export const FOLDER_MODE = "040000";
export const GITLINK_MODE = "160000";

/** Every path that differs between two trees, with no renames. */
export async function diffTrees(
  git: Git,
  from: string,
  to: string,
  ...flags: string[]
): Promise<DiffEntry[]> {
  if (from === to) return [];
  const args = [
    "diff-tree",
    "-r",
    "-z",
    "--no-renames",
    "--ignore-submodules=none",
    ...flags,
    from,
    to,
    "--",
  ];
  return parseRawDiff(await git.records(args));
}

/** Each entry is `:<old mode> <new mode> <old id> <new id> <status>`, then a path, or two for a rename. */
export function parseRawDiff(records: RawPath[]): DiffEntry[] {
  const entries: DiffEntry[] = [];
  const rest = records.filter(Boolean).reverse();
  const next = (): string => rest.pop() ?? "";
  while (rest.length > 0) {
    const [oldMode = "", newMode = "", oldId = "", newId = "", score = ""] = next().slice(1).split(" ");
    const status = score.charAt(0);
    const oldPath = status === "R" ? next() : undefined;
    entries.push({ path: next(), oldPath, status, oldMode, newMode, oldId, newId });
  }
  return entries;
}
