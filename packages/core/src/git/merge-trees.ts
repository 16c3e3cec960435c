import type { Git } from "./git.js";
import { type RawPath, splitRecords } from "./paths.js";
import { wrapTree } from "./snapshot-commit.js";

/** A difference between two trees, each named by anything that git can turn into one. */
export interface TreeChange {
  from: string;
  to: string;
}

export interface Merged {
  /** With conflict markers, if there are conflicts. */
  tree: string;
  clean: boolean;
  conflicts: RawPath[];
}

/** Replays a step onto a tree by git's own merge, in the object store alone. */
export async function mergeTrees(
  git: Git,
  { from, to }: TreeChange,
  onto: string,
  { followFolders = true } = {},
): Promise<Merged> {
  // `merge-tree` takes no explicit base before git 2.40, so the three trees get a history of their own.
  const base = await wrapTree(git, from, "Base");
  const sides = await Promise.all([wrapTree(git, onto, "Ours", base), wrapTree(git, to, "Theirs", base)]);
  const merge = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ...sides];
  const config = { "merge.directoryRenames": String(followFolders) };
  const { exitCode, stdout } = await git.run(merge, { config, okCodes: [1] });
  const [tree = "", ...conflicts] = splitRecords(stdout);
  // A file that collides with a folder is reported under the name that git moves it to.
  const movedAside = new RegExp(`~(${sides.join("|")})$`);
  return {
    tree,
    clean: exitCode === 0,
    conflicts: [...new Set(conflicts.map((file) => file.replace(movedAside, "")))],
  };
}

export async function isAncestor(git: Git, commit: string, of: string): Promise<boolean> {
  if (commit === of) return true;
  return (await git.run(["merge-base", "--is-ancestor", commit, of], { okCodes: [1, 128] })).exitCode === 0;
}
