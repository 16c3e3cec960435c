import fs from "node:fs";
import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import type { Context } from "../context.js";
import { allDone } from "../util/async.js";
import { errorCode, storageFailure } from "../util/files.js";
import { newId } from "../util/ids.js";
import { listChanges } from "./changes.js";
import type { Commit } from "./commit.js";
import { draftFile, draftIndex, installDraft, keepEditsHidden, refreshDraft } from "./draft-index.js";
import { moveFiles } from "./files/move.js";
import { type FilePlan, planFiles } from "./files/plan.js";
import { stageFiles } from "./files/stage.js";
import { lockIndex } from "./index-lock.js";
import { enterPhase, type Journal, writeJournal } from "./journal.js";
import { wrapTree } from "./merge-trees.js";
import { savedRef, undoRef, updateRefs, wrapUndo } from "./refs.js";
import { assertReady, conflict, Overtaken } from "./refusals.js";
import { type Repository, readRepository } from "./repository.js";
import { finishLanding, movesOf, undoLanding } from "./settle.js";
import type { Landed, Landing, RecordLanding } from "./types.js";

/** Brings the working files, the index and HEAD to their new state, or leaves all three as they were. */
export async function writeLanding(
  context: Context,
  repo: Repository,
  landing: Landing,
  commit: Commit | undefined,
  record: RecordLanding,
): Promise<Journal> {
  let journal: Journal = {
    phase: "planning",
    gitDir: repo.gitDir,
    folder: workFolder(repo),
    head: repo.head,
    refs: {},
    files: [],
    submodules: [],
    landed: describe(repo, landing),
  };
  writeJournal(context, journal);
  try {
    await lockIndex(repo.gitDir);
    assertReady(repo, landing.request);
    const planned: Journal = {
      ...journal,
      phase: "moving",
      ...(await prepare(repo, landing, commit, journal.folder)),
    };
    writeJournal(context, planned);
    journal = planned;
    await moveFiles(movesOf(context, journal));
    journal = enterPhase(context, journal, "moved");
    await publish(repo, journal);
  } catch (error) {
    await undoLanding(context, journal);
    throw (await hasMoved(repo, error)) ? new Overtaken() : explain(repo, error);
  }
  if (commit) installDraft(repo.gitDir);
  return finishLanding(context, journal, record);
}

/** Everything that can refuse or be slow, done before the first file is touched. */
async function prepare(
  repo: Repository,
  landing: Landing,
  commit: Commit | undefined,
  folder: string,
): Promise<Partial<Journal>> {
  fs.mkdirSync(folder, { recursive: true });
  const committed = { from: repo.head, to: commit?.tree ?? repo.head };
  const step = commit?.files ?? landing.files ?? committed;
  const changes =
    commit && step === committed ? commit.changes : await listChanges(repo, step, landing.foreseen);
  const [plan, draft] = await allDone([
    planFiles(repo, landing, step, changes, folder),
    commit && draftIndex(repo, committed, commit.changes),
  ]);
  if (draft?.conflicts) throw conflict(landing, "your staged edits", draft.conflicts);
  if (!commit && !landing.original && plan.files.length === 0) {
    throw new ClickSmithError(
      "NO_CHANGES",
      `Your files are already as the ${landing.action} would leave them.`,
    );
  }
  if (draft && plan.step !== committed) await keepEditsHidden(repo);

  const index = draft?.exact && plan.step === committed ? draftFile(repo.gitDir) : undefined;
  const [files, refs, id] = await allDone([
    stageFiles(repo, plan, folder, index),
    ownRefs(repo, landing, plan, step === committed),
    commit?.id,
  ]);
  const submodules = commit ? plan.submodules : [];
  return { files, refs, submodules, commit: id, landed: describe(repo, landing, id) };
}

async function ownRefs(
  repo: Repository,
  { action, request: { run }, original }: Landing,
  { step }: FilePlan,
  followsCommit: boolean,
): Promise<Journal["refs"]> {
  if (action === "apply") {
    if (followsCommit) return {};
    return { [undoRef(run.runId)]: await wrapUndo(repo, { from: original ?? step.from, to: step.to }) };
  }
  if (run.isolation !== "inplace") return {};
  return { [savedRef(run.runId)]: await wrapTree(repo, step.from, "Before the revert", repo.head) };
}

async function publish(repo: Repository, journal: Journal): Promise<void> {
  const written = journal.commit ? journal.files.filter(({ to }) => to).map((change) => change.path) : [];
  try {
    await allDone([updateRefs(repo, journal), refreshDraft(repo, written)]);
  } catch (error) {
    // Git may have been interrupted after it moved HEAD, and then there is no way back.
    if ((await readRepository(repo.root)).head !== journal.commit) throw error;
  }
}

function describe(repo: Repository, { action, request: { run } }: Landing, commit?: string): Landed {
  const earlier = action === "revert" ? run.revert : null;
  const made = commit && { [action === "apply" ? "appliedCommit" : "revertCommit"]: commit };
  const revert = { previousHead: repo.head, ...earlier, ...made };
  return { runId: run.runId, action, branch: repo.branch, revert };
}

/**
 * Files are swapped by renaming, so this is on their file system, and if possible where no watcher looks.
 * It is never reused: if a journal is lost, the originals that it told of are not.
 */
function workFolder({ root, gitDir }: Repository): string {
  const parent = fs.statSync(gitDir).dev === fs.statSync(root).dev ? gitDir : path.join(root, STATE_FOLDER);
  return path.join(parent, `clicksmith-landing-${newId()}`);
}

/** A commit or a switch that came just before our lock makes any verdict out of date. */
async function hasMoved(repo: Repository, error: unknown): Promise<boolean> {
  if (error instanceof Overtaken) return false;
  const now = await readRepository(repo.root);
  return now.head !== repo.head || now.branch !== repo.branch;
}

function explain(repo: Repository, error: unknown): unknown {
  if (error instanceof ClickSmithError || !errorCode(error)) return error;
  return storageFailure(`to ${repo.root}`, error);
}
