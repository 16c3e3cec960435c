import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { storageFailure } from "../util/files.js";
import { expandPath, realPath } from "../util/paths.js";
import type { Site } from "./site.js";

/** Where sandboxes go. It may not be there yet. */
export function worktreeFolder({ settings, config, repoRoot, storageRoot }: Site): string {
  const { worktreeDir } = settings.accepted;
  if (worktreeDir !== undefined)
    return resolveLinks(path.resolve(repoRoot, expandPath(worktreeDir, config.env)));

  const folder = path.join(resolveLinks(storageRoot), "worktrees");
  // It could have come with the repository, and lead anywhere.
  if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new ClickSmithError(
      "UNSAFE_STATE",
      `${folder} is a link. Delete it, and use worktreeDir to move sandboxes.`,
    );
  }
  return folder;
}

/** Makes the folder that sandboxes go in. One that we make keeps itself out of `git status`. */
export function makeWorktreeFolder(folder: string): void {
  try {
    if (fs.mkdirSync(folder, { recursive: true })) fs.writeFileSync(path.join(folder, ".gitignore"), "*\n");
  } catch (error) {
    throw storageFailure(folder, error);
  }
}

function resolveLinks(folder: string): string {
  const parent = path.dirname(folder);
  return (
    realPath(folder) ?? (parent === folder ? folder : path.join(resolveLinks(parent), path.basename(folder)))
  );
}
