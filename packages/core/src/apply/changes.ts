import { diffTrees, FOLDER_MODE, GITLINK_MODE, NO_MODE } from "../git/diff.js";
import type { Git } from "../git/git.js";
import type { TreeChange } from "../git/merge-trees.js";
import type { RawPath } from "../git/paths.js";

/** `<mode> <object id>`, as a tree holds it. */
export type TreeEntry = string;

export interface PathChange {
  path: RawPath;
  from?: TreeEntry;
  to?: TreeEntry;
}

export interface TreeChanges {
  files: PathChange[];
  folders: PathChange[];
  submodules: PathChange[];
}

const KINDS: Record<string, keyof TreeChanges> = { [FOLDER_MODE]: "folders", [GITLINK_MODE]: "submodules" };

/** A path that changes its kind is in two lists: as a removal in one, and an addition in the other. */
export async function listChanges(git: Git, { from, to }: TreeChange): Promise<TreeChanges> {
  const changes: TreeChanges = { files: [], folders: [], submodules: [] };
  for (const { path, oldMode, newMode, oldId, newId } of await diffTrees(git, from, to, "-t")) {
    const [oldKind, newKind] = [oldMode, newMode].map(kindOf);
    for (const kind of new Set([oldKind, newKind])) {
      if (!kind) continue;
      changes[kind].push({
        path,
        ...(kind === oldKind && { from: `${oldMode} ${oldId}` }),
        ...(kind === newKind && { to: `${newMode} ${newId}` }),
      });
    }
  }
  return changes;
}

function kindOf(mode: string): keyof TreeChanges | undefined {
  return mode === NO_MODE ? undefined : (KINDS[mode] ?? "files");
}
