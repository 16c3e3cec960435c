import fs from "node:fs";
import path from "node:path";
import { lstat } from "../util/files.js";
import type { Git } from "./git.js";
import { foldCase, onDisk, parentsOf, type RawPath } from "./paths.js";

export interface CaseRename {
  from: RawPath;
  to: RawPath;
}

/**
 * The files whose name on disk differs from the index's by case alone. Under `core.ignoreCase`, as on macOS,
 * `git status` does not list their new names.
 */
export async function findCaseRenames(git: Git, root: string): Promise<CaseRename[]> {
  const exact = git.with({ config: { "core.ignoreCase": "false" } });
  const others = await exact.records(["ls-files", "-z", "--others", "--exclude-standard"]);
  if (others.length === 0) return [];

  const tracked = await exact.records(["ls-files", "-z"]);
  const byFoldedName = new Map(tracked.map((file) => [foldCase(file), file]));
  const renames = others.flatMap((to) => {
    const from = byFoldedName.get(foldCase(to));
    return from && !existsAsSpelled(root, from) ? [{ from, to }] : [];
  });
  // If the index has both `Docs/a` and `docs/b`, one folder holds both files, and nobody has renamed either.
  const folders = new Set(renames.length > 0 ? tracked.flatMap(parentsOf) : []);
  return renames.filter(
    ({ from, to }) => !parentsOf(to).some((folder) => folders.has(folder) && !from.startsWith(`${folder}/`)),
  );
}

function existsAsSpelled(root: string, file: RawPath): boolean {
  return [...parentsOf(file), file].every((step) => {
    const folder = onDisk(root, path.posix.dirname(step));
    return (
      lstat(folder)?.isDirectory() && fs.readdirSync(folder, "latin1").includes(path.posix.basename(step))
    );
  });
}
