import path from "node:path";
import type { ChangedFile } from "@clicksmith/protocol";
import { parentsOf } from "../git/paths.js";
import { fromRaw, type RawPath } from "../git/status.js";
import { lstat } from "../util/files.js";

/** The names that some file system takes for `.git`. */
const LIKE_GIT = /(^|[/\\])(\.git|git~1)[. ]*([:/\\]|$)/i;

/** The new files that git would not stage. It says so only in passing, and of a `.git` in a folder not at all. */
export function refusedNames(root: string, untracked: RawPath[], files: ChangedFile[]): string[] {
  const brought = new Set(files.map((file) => file.path));
  const at = (name: string): ReturnType<typeof lstat> => lstat(path.join(root, name));
  const named = untracked
    .map(fromRaw)
    .filter((name) => !brought.has(name))
    .filter(
      (name) => LIKE_GIT.test(name) || (/(^|\/)\.gitmodules$/i.test(name) && at(name)?.isSymbolicLink()),
    );
  const added = files.flatMap((file) => (file.status === "added" ? parentsOf(file.path) : []));
  // Nobody misses the repository that a scaffolder made.
  const unseen = [...new Set(added)]
    .map((folder) => `${folder}/.git`)
    .filter((name) => at(name) && !at(`${name}/objects`));
  return [...named, ...unseen];
}
