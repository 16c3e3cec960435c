import fs from "node:fs";
import path from "node:path";
import { newId } from "../util/ids.js";

const SCRATCH = ".scratch-";
const OWN_SCRATCH = `${SCRATCH}${newId()}-`;

/** On the working tree's file system, yet where no watcher, editor or test runner looks. */
export function sandboxesFolder(gitDir: string): string {
  return path.join(gitDir, "clicksmith", "sandboxes");
}

/** A free name in `folder`. What a killed daemon leaves under such a name is swept by the next. */
export function scratchPath(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  return path.join(folder, OWN_SCRATCH + newId());
}

export const isScratch = (name: string): boolean => name.startsWith(SCRATCH);
export const isOwnScratch = (name: string): boolean => name.startsWith(OWN_SCRATCH);
