import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { type RawPath, toRaw } from "./status.js";

export interface Repository {
  repoRoot: string;
  storageRoot: string;
}

/** Tells the paths that hold ClickSmith's state, which never make a tree dirty and never enter a patch. */
export function statePathTest({ repoRoot, storageRoot }: Repository): (path: RawPath) => boolean {
  const chosen = toRaw(path.relative(repoRoot, storageRoot).replaceAll(path.sep, "/"));
  // Case is ignored, as it is by the file systems of macOS and Windows.
  const folders = [STATE_FOLDER, chosen].map((folder) => `${folder.toLowerCase()}/`);
  return (name) => folders.some((folder) => `${name.toLowerCase()}/`.startsWith(folder));
}
