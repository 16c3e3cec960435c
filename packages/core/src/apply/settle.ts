import fs from "node:fs";
import path from "node:path";
import type { Context } from "../context.js";
import { fromRaw } from "../git/status.js";
import { dropDraft } from "./draft-index.js";
import { fingerprinter } from "./files/disk.js";
import { type Moves, undoMoves, updateSubmoduleFolders } from "./files/move.js";
import { unlockIndex } from "./index-lock.js";
import { dropJournal, enterPhase, type Journal } from "./journal.js";
import type { RecordLanding } from "./types.js";

/** Ends a landing whose files, refs and index are in place. It remains to be forgotten. */
export function finishLanding(context: Context, journal: Journal, record: RecordLanding): Journal {
  const ended = enterPhase(context, journal, "landed");
  release(journal);
  updateSubmoduleFolders(context.config.root, journal.submodules);
  record(journal.landed);
  return ended;
}

/** Ends a landing by taking back whatever it did. */
export async function undoLanding(context: Context, journal: Journal): Promise<void> {
  if (journal.phase === "moved") enterPhase(context, journal, "moving");
  await undoMoves(movesOf(context, journal), (original, file) => {
    const kept = path.join(context.config.userStateDir, "rescued", journal.landed.runId, fromRaw(file));
    fs.cpSync(original, kept, { recursive: true, verbatimSymlinks: true });
    context.log.warn(
      `${fromRaw(file)} was saved during an unfinished landing. Its earlier content is in ${kept}.`,
    );
  });
  release(journal);
  await forgetLanding(context, journal);
}

export function movesOf({ config }: Context, { folder, files, head }: Journal): Moves {
  return { root: config.root, folder, files, fingerprint: fingerprinter(head) };
}

function release({ gitDir }: Journal): void {
  dropDraft(gitDir);
  unlockIndex(gitDir);
}

/** Deletes the originals and the journal of a landing that has ended. */
export async function forgetLanding(context: Context, journal: Journal): Promise<void> {
  await fs.promises.rm(journal.folder, { recursive: true, force: true, maxRetries: 3 });
  dropJournal(context);
}
