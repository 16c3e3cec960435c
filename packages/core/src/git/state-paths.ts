import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { type RawPath, toRaw } from "./paths.js";

export interface RepositoryRoots {
  repoRoot: string;
  storageRoot: string;
}

/** Returns a test for the paths that hold ClickSmith's state, which never make a tree dirty and never enter a patch. */
export function statePathTest({ repoRoot, storageRoot }: RepositoryRoots): (path: RawPath) => boolean {
  const chosen = toRaw(path.relative(repoRoot, storageRoot));
  // Case is ignored, as it is by macOS's file system.
  const folders = [STATE_FOLDER, chosen].map((folder) => `${folder.toLowerCase()}/`);
  return (name) => folders.some((folder) => `${name.toLowerCase()}/`.startsWith(folder));
}
