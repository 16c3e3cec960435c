import type { Context } from "../context.js";
import { fromRaw } from "../git/status.js";
import { commitSnapshot, snapshotWorkingTree } from "../git/working-tree.js";
import type { Version } from "../sandbox/types.js";
import { mergeTrees } from "./merge-trees.js";
import type { MergedWithToday } from "./types.js";

export async function mergeWithToday({ config }: Context, version: Version): Promise<MergedWithToday> {
  const { root, storageRoot } = config;
  const today = await snapshotWorkingTree({ repoRoot: root, storageRoot });
  const commit = today.clean ? today.head : await commitSnapshot(root, today.tree, today.head);
  const start = { base: { commit, branch: today.branch }, includeUncommitted: !today.clean };
  if (commit === version.baseCommit) return { ...start, tree: version.tree, conflicts: [] };

  const { tree, conflicts } = await mergeTrees(
    { root },
    { from: version.baseCommit, to: version.tree },
    commit,
  );
  return { ...start, tree, conflicts: conflicts.map(fromRaw) };
}
