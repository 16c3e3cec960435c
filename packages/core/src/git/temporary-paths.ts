import fs from "node:fs";
import path from "node:path";
import { newId } from "../util/ids.js";

const PREFIX = ".scratch-";
const OWN_PREFIX = `${PREFIX}${newId()}-`;

/** Holds a folder for each sandbox, and our temporary files. No watcher, editor or test runner looks here. */
export function metadataFolder(gitDir: string): string {
  return path.join(gitDir, "clicksmith", "sandboxes");
}

/** A free name in `folder`. The next daemon deletes whatever a killed one leaves under such a name. */
export function temporaryPath(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  return path.join(folder, OWN_PREFIX + newId());
}

export const isTemporary = (name: string): boolean => name.startsWith(PREFIX);
export const isOwnTemporary = (name: string): boolean => name.startsWith(OWN_PREFIX);
