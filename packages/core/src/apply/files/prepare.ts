import fs from "node:fs";
import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import type { TreeChange } from "../../git/merge-trees.js";
import { savedRef, undoRef } from "../../git/refs.js";
import { wrapTree } from "../../git/snapshot-commit.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { rulesOf } from "../../sandbox/isolation.js";
import { allDone } from "../../util/async.js";
import { listChanges, type PathChange } from "../changes.js";
import type { PreparedCommit } from "../commit.js";
import { wrapUndo } from "../refs.js";
import type { MainRepository } from "../repository.js";
import type { Transaction } from "../types.js";
import { planFiles } from "./plan.js";
import { stageFiles } from "./stage.js";

/** The working files' part of a transaction, ready to be moved into place. */
export interface PreparedFiles {
  /** Holds the staged files, on the working tree's file system. */
  folder: string;
  files: PathChange[];
  submodules: PathChange[];
  /** Our own refs, which record what a revert needs. */
  refs: Record<string, string>;
  /** Whether the files get just what the commit has, with none of the user's edits merged in. */
  matchCommit: boolean;
}

/** Merges with the user's edits and runs their filters. It takes no lock and writes nothing in the main tree. */
export async function prepareFiles(
  repo: MainRepository,
  transaction: Transaction,
  commit: PreparedCommit | undefined,
  folder: string,
): Promise<PreparedFiles> {
  fs.mkdirSync(folder);
  const committed = { from: repo.head, to: commit?.tree ?? repo.head };
  const step = commit?.files ?? transaction.files ?? committed;
  const changes = commit && step === committed ? commit.changes : await listChanges(repo.git, step);
  const plan = await planFiles(repo, transaction, step, changes, folder);
  if (!commit && !transaction.original && plan.files.length === 0) {
    throw new ClickSmithError(
      "NO_CHANGES",
      `Your files are already as the ${transaction.action} would leave them.`,
    );
  }
  const [files, refs] = await allDone([
    stageFiles(repo, plan, folder),
    ownRefs(repo, transaction, plan.step, step === committed),
  ]);
  return {
    folder,
    files,
    refs,
    submodules: commit ? plan.submodules : [],
    matchCommit: plan.step === committed,
  };
}

/** A free path for staged files. They move by renaming, so it is on their file system, and if possible unwatched. */
export function stagingFolder({ root, gitDir }: MainRepository): string {
  const isSameDisk = fs.statSync(gitDir).dev === fs.statSync(root).dev;
  return temporaryPath(isSameDisk ? metadataFolder(gitDir) : path.join(root, STATE_FOLDER));
}

async function ownRefs(
  repo: MainRepository,
  { action, request: { run }, original }: Transaction,
  step: TreeChange,
  followsCommit: boolean,
): Promise<Record<string, string>> {
  if (action === "apply") {
    if (followsCommit) return {};
    return { [undoRef(run.runId)]: await wrapUndo(repo, { from: original ?? step.from, to: step.to }) };
  }
  if (!rulesOf(run).editsMainTree) return {};
  return { [savedRef(run.runId)]: await wrapTree(repo.git, step.from, "Before the revert", repo.head) };
}
