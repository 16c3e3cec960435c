import path from "node:path";
import type { ChangedFile } from "@clicksmith/protocol";
import { fromRaw, parentsOf, type RawPath } from "../git/paths.js";
import { lstat } from "../util/files.js";
import type { Snapshot } from "./sandbox.js";

/** The names that some file system takes for `.git`. */
const LIKE_GIT = /(^|[/\\])(\.git|git~1)[. ]*([:/\\]|$)/i;

const LISTED = 200;

/** The field of a turn's result that names the changed paths which its patch leaves out. */
export function ignoredChangesOf(names: string[]): Pick<Snapshot, "ignoredChanges"> {
  return names.length > 0 ? { ignoredChanges: names.slice(0, LISTED).sort() } : {};
}

/** The new files that git would not stage. Git only warns of them, and says nothing of a `.git` in a subfolder. */
export function refusedNames(root: string, untracked: RawPath[], files: ChangedFile[]): string[] {
  const inPatch = new Set(files.map((file) => file.path));
  const at = (name: string): ReturnType<typeof lstat> => lstat(path.join(root, name));
  const named = untracked
    .map(fromRaw)
    .filter((name) => !inPatch.has(name))
    .filter(
      (name) => LIKE_GIT.test(name) || (/(^|\/)\.gitmodules$/i.test(name) && at(name)?.isSymbolicLink()),
    );
  const added = files.flatMap((file) => (file.status === "added" ? parentsOf(file.path) : []));
  // A real repository, as a scaffolder makes one, is not worth a warning.
  const unseen = [...new Set(added)]
    .map((folder) => `${folder}/.git`)
    .filter((name) => at(name) && !at(`${name}/objects`));
  return [...named, ...unseen];
}
