import fs from "node:fs";
import { OWN_INDEX_CONFIG } from "../git/config.js";
import { diffTrees } from "../git/diff.js";
import { mergeTrees, type TreeChange } from "../git/merge-trees.js";
import { pathList, type RawPath } from "../git/paths.js";
import type { RepositoryRoots } from "../git/state-paths.js";
import { metadataFolder, temporaryPath } from "../git/temporary-paths.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import type { MainRepository } from "./repository.js";

/**
 * The result of a run in place, less what the user has undone since. A file that no longer holds the run's whole change
 * is taken as it is now. Later edits to any other file stay the user's own.
 */
export async function resultStillInFiles(
  repo: MainRepository,
  roots: RepositoryRoots,
  step: TreeChange,
): Promise<string> {
  const { git } = repo;
  const changed = new Set((await diffTrees(git, step.from, step.to)).map((entry) => entry.path));
  const since = { commit: step.to, wasIgnored: (name: RawPath): boolean => !changed.has(name) };
  const today = (await snapshotWorkingTree(git, roots, { since })).tree;
  const edited = (await diffTrees(git, step.to, today)).filter((entry) => changed.has(entry.path));
  if (edited.length === 0) return step.to;

  // Merging a change into a file that already holds it changes nothing.
  const merged = await mergeTrees(git, step, today, { followFolders: false });
  const remade = (await diffTrees(git, today, merged.tree)).map((entry) => entry.path);
  const undone = new Set([...merged.conflicts, ...remade]);
  const entries = edited.flatMap(({ path: name, newMode, newId }) =>
    undone.has(name) ? [`${newMode} ${newId}\t${name}`] : [],
  );
  const index = temporaryPath(metadataFolder(repo.gitDir));
  const own = git.with({ config: OWN_INDEX_CONFIG, index });
  try {
    await own.run(["read-tree", step.to]);
    await own.run(["update-index", "-z", "--index-info"], { input: pathList(entries) });
    return await own.line(["write-tree"]);
  } finally {
    fs.rmSync(index, { force: true });
  }
}
