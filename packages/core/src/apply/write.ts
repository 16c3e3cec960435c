import fs from "node:fs";
import path from "node:path";
import { metadataFolder } from "../git/temporary-paths.js";
import { allDone } from "../util/async.js";
import { newId } from "../util/ids.js";
import { isWithin } from "../util/paths.js";
import type { CommitProposal, PreparedCommit } from "./commit.js";
import { draftIndex, installDraft, keepEditsHidden, refreshDraft } from "./draft-index.js";
import { moveFiles } from "./files/move.js";
import type { PreparedFiles } from "./files/prepare.js";
import { finishTransaction, movesOf, undoTransaction } from "./finish.js";
import { lockIndex } from "./index-lock.js";
import type { Journal, JournalEntry } from "./journal.js";
import { dropNewBranch, updateRefs } from "./refs.js";
import { assertReady, conflict, MainTreeChanged } from "./refusals.js";
import { isSameHead, type MainRepository, readRepository } from "./repository.js";
import type { RecordOutcome, Transaction, TransactionOutcome } from "./types.js";

export interface PreparedTransaction extends CommitProposal {
  files: PreparedFiles;
}

/**
 * Brings the working files, the index and HEAD to their new state, or leaves all three as they were.
 * It throws `MainTreeChanged` if what was prepared is out of date.
 */
export async function writeTransaction(
  journal: Journal,
  { repo, transaction, commit, files: prepared }: PreparedTransaction,
  record: RecordOutcome,
): Promise<JournalEntry> {
  const { signal } = transaction.request;
  let entry: JournalEntry = {
    phase: "planning",
    gitDir: repo.gitDir,
    folder: originalsFolder(repo, prepared),
    head: repo.head,
    switchesFrom: transaction.request.branch && (repo.branch ?? repo.head),
    refs: {},
    files: [],
    submodules: [],
    landed: outcomeOf(repo, transaction, commit?.id),
  };
  journal.write(entry);
  try {
    await lockIndex(repo.gitDir);
    await prepareIndex(repo, transaction, commit, prepared);
    signal.throwIfAborted();

    const { files, submodules, refs } = prepared;
    const moving: JournalEntry = { ...entry, phase: "moving", commit: commit?.id, files, submodules, refs };
    fs.renameSync(prepared.folder, entry.folder);
    journal.write(moving);
    entry = moving;
    await moveFiles(movesOf(repo.root, entry));
    if (commit)
      await refreshDraft(
        repo,
        files.flatMap((change) => (change.to ? [change.path] : [])),
        signal,
      );
    entry = journal.enterPhase(entry, "moved");
    await publish(repo, entry);
  } catch (error) {
    await undoTransaction(journal, entry);
    throw error;
  }
  if (commit) installDraft(repo.gitDir);
  return finishTransaction(journal, entry, record);
}

/** Under the index's lock: checks that HEAD has not moved, and drafts the index that goes with the commit. */
async function prepareIndex(
  repo: MainRepository,
  transaction: Transaction,
  commit: PreparedCommit | undefined,
  { matchCommit }: PreparedFiles,
): Promise<void> {
  const check = async (): Promise<void> => {
    const now = await readRepository(repo.root);
    if (!isSameHead(repo, now)) throw new MainTreeChanged();
    assertReady(now, transaction.request);
  };
  const [, draft] = await allDone([
    check(),
    commit && draftIndex(repo, { from: repo.head, to: commit.tree }, commit.changes),
  ]);
  if (draft?.conflicts) throw conflict(transaction, "your staged edits", draft.conflicts);
  if (draft && !matchCommit) await keepEditsHidden(repo);
}

/** The last step, which cannot be canceled. */
async function publish(repo: MainRepository, entry: JournalEntry): Promise<void> {
  const git = repo.git.with({ signal: undefined });
  try {
    await updateRefs(git, entry);
  } catch (error) {
    // Git may have been interrupted after it moved HEAD, and then there is no way back.
    if ((await readRepository(repo.root)).head === entry.commit) return;
    await dropNewBranch(git, entry);
    throw error;
  }
}

function outcomeOf(
  repo: MainRepository,
  { action, request: { run, branch } }: Transaction,
  commit?: string,
): TransactionOutcome {
  const earlier = action === "revert" ? run.revert : null;
  const made = commit && { [action === "apply" ? "appliedCommit" : "revertCommit"]: commit };
  const revert = { previousHead: repo.head, ...earlier, ...made };
  return { runId: run.runId, action, branch: branch ?? repo.branch, revert };
}

/** Not a temporary path, and never reused: even if the journal is lost, the user's originals are not deleted. */
function originalsFolder({ gitDir }: MainRepository, { folder }: PreparedFiles): string {
  const isInGitDir = isWithin(folder, metadataFolder(gitDir));
  return path.join(isInGitDir ? gitDir : path.dirname(folder), `clicksmith-apply-${newId()}`);
}
