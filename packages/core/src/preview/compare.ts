import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import type { MainTree } from "../apply/main-tree.js";
import { readBlobs } from "../git/blobs.js";
import { diffTrees, GITLINK_MODE } from "../git/diff.js";
import { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";
import type { Version } from "../sandbox/sandbox.js";
import { lstat, statSignature } from "../util/files.js";
import { hashOf } from "../util/hash.js";
import type { ChangedFiles } from "./put-file.js";

/** A larger untracked file is no source, and each version of it would stay in `.git`. */
const BULK_BYTES = 2 ** 20;

export interface Difference {
  path: string;
  /** Git's mode and blob, with zeros for a file that is deleted. */
  mode: string;
  blob: string;
  /** Git's letter: A, D, M or T. */
  status: string;
}

/** What Apply would do to the main tree as it is now. */
export interface Comparison {
  /** The merged files, on a snapshot of the main tree. */
  version: Version;
  differences: Difference[];
  /** The same for the same differences. */
  digest: string;
  /** False once the user has touched one of the files in question. It starts no process. */
  isCurrent(): boolean;
}

/** Throws `CONFLICT`. */
export async function compare(
  repoRoot: string,
  mainTree: MainTree,
  turn: Version,
  signal: AbortSignal,
): Promise<Comparison> {
  const git = new Git({ cwd: repoRoot, signal });
  const touched = new Set((await listDifferences(git, turn.baseCommit, turn.tree)).map((each) => each.path));
  // Before the merge, so that a save during it counts as later.
  const ofRun = watch(repoRoot, [...touched]);
  const isBulk = (file: string): boolean =>
    !touched.has(file) && Number(lstat(path.join(repoRoot, file))?.size) > BULK_BYTES;
  const { base, tree, conflicts } = await mainTree.mergeWithToday(turn, signal, (name) =>
    isBulk(fromRaw(name)),
  );
  if (conflicts.length > 0) {
    throw new ClickSmithError(
      "CONFLICT",
      `The run and your later edits change the same lines of ${conflicts.join(", ")}. Send a follow-up, or undo those edits.`,
      { conflicts },
    );
  }
  const differences = await listDifferences(git, base.commit, tree);
  const ofMerge = watch(
    repoRoot,
    differences.map((difference) => difference.path),
  );
  return {
    version: { baseCommit: base.commit, tree },
    differences,
    digest: hashOf(JSON.stringify(differences)).slice(0, 16),
    isCurrent: () => ofRun() && ofMerge(),
  };
}

export async function listDifferences(git: Git, from: string, to: string): Promise<Difference[]> {
  return (await diffTrees(git, from, to)).map((entry) => ({
    path: fromRaw(entry.path),
    mode: entry.newMode,
    blob: entry.newId,
    status: entry.status,
  }));
}

/** Each file as a checkout would write it, or null if it is deleted or a submodule. */
export async function readRunFiles(git: Git, differences: Difference[]): Promise<ChangedFiles> {
  const files = differences.filter(({ status, mode }) => status !== "D" && mode !== GITLINK_MODE);
  const contents = new Map((await readBlobs(git, files)).map((content, index) => [files[index], content]));
  return new Map(
    differences.map((difference) => {
      const content = contents.get(difference);
      return [difference.path, content ? { content, mode: difference.mode } : null];
    }),
  );
}

function watch(repoRoot: string, files: string[]): () => boolean {
  const look = (): string =>
    [...new Set(files)].map((file) => statSignature(path.join(repoRoot, file))).join();
  const first = look();
  return () => look() === first;
}
