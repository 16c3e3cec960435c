import { mergeTrees, type TreeChange } from "../../git/merge-trees.js";
import { onDisk, type RawPath } from "../../git/paths.js";
import { paced } from "../../util/async.js";
import { lstat } from "../../util/files.js";
import { listChanges, type PathChange, type TreeChanges, type TreeEntry } from "../changes.js";
import { conflict, refusal } from "../refusals.js";
import type { MainRepository } from "../repository.js";
import type { Transaction } from "../types.js";
import { findObstacles } from "./obstacles.js";
import { readFiles, snapshotFiles } from "./snapshot.js";

export interface FilePlan {
  /** The working files before and after, exact for the paths that change. */
  step: TreeChange;
  /** Each `from` is the fingerprint that the file on disk must still have. */
  files: PathChange[];
  submodules: PathChange[];
}

/** Works out what a step does to the working files as they are. It writes none of them. */
export async function planFiles(
  repo: MainRepository,
  transaction: Transaction,
  step: TreeChange,
  changes: TreeChanges,
  folder: string,
): Promise<FilePlan> {
  const found = await readFiles(
    repo,
    changes.files.map(({ path }) => path),
  );
  const plan = (await isUntouched(repo, changes, found))
    ? { step, ...changes }
    : await mergeFiles(repo, transaction, step, changes, found, folder);

  const obstacles = await findObstacles(repo.root, plan.files);
  if (obstacles.length === 0) return plan;
  throw refusal(
    "FILE_IN_THE_WAY",
    obstacles,
    (list) =>
      `The ${transaction.action} would overwrite ${list}, which git does not track. Move or delete it, then try again.`,
  );
}

/** The usual case, which needs no merge and no look at the rest of the tree. */
async function isUntouched(
  repo: MainRepository,
  changes: TreeChanges,
  found: Map<RawPath, TreeEntry>,
): Promise<boolean> {
  if (changes.files.some(({ path, from }) => found.get(path) !== from)) return false;
  for await (const { path, from } of paced(changes.folders)) {
    if (from && !lstat(onDisk(repo.root, path))?.isDirectory()) return false;
  }
  return true;
}

async function mergeFiles(
  repo: MainRepository,
  transaction: Transaction,
  step: TreeChange,
  changes: TreeChanges,
  touched: Map<RawPath, TreeEntry>,
  folder: string,
): Promise<FilePlan> {
  const { tree, found, sparse } = await snapshotFiles(repo, step.from, changes, touched, folder);
  // A folder that the patch renames must not carry the user's untracked files along.
  const followFolders = changes.folders.every(({ to }) => to);
  const merged = await mergeTrees(repo.git, step, tree, { followFolders });
  if (!merged.clean) {
    const side = transaction.commit ? "your uncommitted edits" : "your working files";
    throw conflict(transaction, side, merged.conflicts);
  }

  const actual = { from: tree, to: merged.tree };
  const { files, submodules } = await listChanges(repo.git, actual);
  const unseen = files.filter(({ path }) => sparse.has(path)).map(({ path }) => path);
  if (unseen.length > 0 && !transaction.commit) {
    throw refusal(
      "CONFLICT",
      unseen,
      (list) =>
        `The change to ${list} lies outside your sparse checkout. Commit it, or widen the checkout with \`git sparse-checkout add\`.`,
    );
  }
  return {
    step: actual,
    files: files.flatMap(({ path, to }) => (sparse.has(path) ? [] : [{ path, from: found.get(path), to }])),
    submodules,
  };
}
