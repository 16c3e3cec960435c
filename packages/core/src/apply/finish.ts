import { dropDraft } from "./draft-index.js";
import { fingerprinter } from "./files/disk.js";
import { type Moves, undoMoves, updateSubmoduleFolders } from "./files/move.js";
import { unlockIndex } from "./index-lock.js";
import type { Journal, JournalEntry } from "./journal.js";
import type { RecordOutcome } from "./types.js";

/** Ends a transaction whose files, refs and index are in place. Its journal entry remains to be cleared. */
export function finishTransaction(
  journal: Journal,
  entry: JournalEntry,
  record: RecordOutcome,
): JournalEntry {
  const ended = journal.enterPhase(entry, "landed");
  releaseIndex(entry);
  updateSubmoduleFolders(journal.root, entry.submodules);
  record(entry.landed);
  return ended;
}

/** Ends a transaction by taking back whatever it did. */
export async function undoTransaction(journal: Journal, entry: JournalEntry): Promise<void> {
  if (entry.phase === "moved") journal.enterPhase(entry, "moving");
  await undoMoves(movesOf(journal.root, entry), (original, file) => journal.rescue(entry, original, file));
  releaseIndex(entry);
  await journal.clear(entry);
}

export function movesOf(root: string, { folder, files, head }: JournalEntry): Moves {
  return { root, folder, files, fingerprint: fingerprinter(head) };
}

function releaseIndex({ gitDir }: JournalEntry): void {
  dropDraft(gitDir);
  unlockIndex(gitDir);
}
