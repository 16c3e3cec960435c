import fs from "node:fs";
import type { Context } from "../context.js";
import { listChanges } from "./changes.js";
import { draftFile, draftIndex, installDraft } from "./draft-index.js";
import { holdsIndex, lockIndex } from "./index-lock.js";
import { type Journal, readJournal } from "./journal.js";
import { clearRefLocks, updateRefs } from "./refs.js";
import { isAncestor, readRepository } from "./repository.js";
import { finishLanding, forgetLanding, undoLanding } from "./settle.js";
import type { Landed, RecordLanding } from "./types.js";

/** Ends the landing that the journal tells of, if any, and gives it if it took place. */
export async function recoverLanding(context: Context, record: RecordLanding): Promise<Landed | undefined> {
  const journal = readJournal(context);
  if (!journal) return undefined;
  const { phase } = journal;
  if (phase !== "landed" && !(phase === "moved" && (await rollForward(context, journal)))) {
    await undoLanding(context, journal);
    return undefined;
  }
  await forgetLanding(context, finishLanding(context, journal, record));
  return journal.landed;
}

/**
 * Going forward is the only safe way here, as the dead daemon's `update-ref` may still be on its way.
 * But a user who has deleted our lock and carried on has a repository that we no longer add a commit to.
 */
async function rollForward(context: Context, journal: Journal): Promise<boolean> {
  const { gitDir, head, commit, landed } = journal;
  const before = await readRepository(context.config.root);
  const isUndisturbed = holdsIndex(gitDir) && before.branch === landed.branch;
  if (isUndisturbed || !commit) {
    await clearRefLocks(before, journal);
    await updateRefs(before, journal).catch((error) => context.log.debug("The refs had moved.", error));
  }
  if (!commit) return true;

  const repo = await readRepository(context.config.root);
  if (!(await isAncestor(repo, commit, landed.branch ? `refs/heads/${landed.branch}` : repo.head)))
    return false;
  if (repo.head !== commit || !fs.existsSync(draftFile(gitDir))) return true;
  if (!holdsIndex(gitDir)) {
    await lockIndex(gitDir);
    const step = { from: head, to: commit };
    if ((await draftIndex(repo, step, await listChanges(repo, step))).conflicts) return true;
  }
  installDraft(gitDir);
  return true;
}
