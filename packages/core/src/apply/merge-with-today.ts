import type { Git } from "../git/git.js";
import { mergeTrees } from "../git/merge-trees.js";
import { fromRaw, type RawPath } from "../git/paths.js";
import { commitSnapshot } from "../git/snapshot-commit.js";
import type { RepositoryRoots } from "../git/state-paths.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import type { Base } from "../sandbox/base.js";
import type { Version } from "../sandbox/sandbox.js";

export interface MergedWithToday {
  base: Base;
  /** Whether `base` is a snapshot of uncommitted work, and not HEAD. */
  includeUncommitted: boolean;
  /** It has conflict markers in the files that `conflicts` names. */
  tree: string;
  conflicts: string[];
}

/** Merges a version with the main tree as it is now, uncommitted work included, and touches neither. */
export async function mergeWithToday(
  git: Git,
  roots: RepositoryRoots,
  version: Version,
  skips?: (untracked: RawPath) => boolean,
): Promise<MergedWithToday> {
  const today = await snapshotWorkingTree(git, roots, { skips });
  const commit = today.clean ? today.head : await commitSnapshot(git, today.tree, today.head);
  const start = { base: { commit, branch: today.branch }, includeUncommitted: !today.clean };
  if (commit === version.baseCommit) return { ...start, tree: version.tree, conflicts: [] };

  const { tree, conflicts } = await mergeTrees(git, { from: version.baseCommit, to: version.tree }, commit);
  return { ...start, tree, conflicts: conflicts.map(fromRaw) };
}
