import fs from "node:fs";
import { isAncestor } from "../git/merge-trees.js";
import { refOfBranch } from "../git/refs.js";
import { listChanges } from "./changes.js";
import { draftFile, draftIndex, installDraft } from "./draft-index.js";
import { finishTransaction, undoTransaction } from "./finish.js";
import { holdsIndex, lockIndex } from "./index-lock.js";
import type { Journal, JournalEntry } from "./journal.js";
import { clearRefLocks, dropNewBranch, updateRefs } from "./refs.js";
import { readRepository } from "./repository.js";
import type { RecordOutcome, TransactionOutcome } from "./types.js";

/** Ends the transaction that the journal holds, if any, and gives its outcome if it took place. */
export async function recoverTransaction(
  journal: Journal,
  record: RecordOutcome,
): Promise<TransactionOutcome | undefined> {
  const entry = journal.read();
  if (!entry) return undefined;
  const { phase } = entry;
  if (phase !== "landed" && !(phase === "moved" && (await rollForward(journal.root, entry)))) {
    await undoTransaction(journal, entry);
    return undefined;
  }
  await journal.clear(finishTransaction(journal, entry, record));
  return entry.landed;
}

/**
 * Going forward is the only safe way here, since the dead daemon's `update-ref` may still be running.
 * But if the user has deleted our lock and carried on working, no commit is added to their branch.
 */
async function rollForward(root: string, entry: JournalEntry): Promise<boolean> {
  const { gitDir, head, commit, landed, switchesFrom } = entry;
  const before = await readRepository(root);
  const isInPlace = switchesFrom
    ? (before.branch ?? before.head) === switchesFrom && before.head === head
    : before.branch === landed.branch;
  const isUndisturbed = holdsIndex(gitDir) && isInPlace;
  if (isUndisturbed || !commit) {
    await clearRefLocks(before, entry);
    // This fails if HEAD has moved already, and what follows finds out where to.
    await updateRefs(before.git, entry).catch(() => {});
  }
  if (!commit) return true;

  const repo = await readRepository(root);
  if (switchesFrom && repo.branch !== landed.branch) return dropNewBranch(repo.git, entry).then(() => false);
  if (!(await isAncestor(repo.git, commit, landed.branch ? refOfBranch(landed.branch) : repo.head)))
    return false;
  if (repo.head !== commit || !fs.existsSync(draftFile(gitDir))) return true;
  if (!holdsIndex(gitDir)) {
    await lockIndex(gitDir);
    const step = { from: head, to: commit };
    if ((await draftIndex(repo, step, await listChanges(repo.git, step))).conflicts) return true;
  }
  installDraft(gitDir);
  return true;
}
