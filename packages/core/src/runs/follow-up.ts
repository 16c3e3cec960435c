import { type Bundle, ClickSmithError, type Parsed, type Run, type TurnResult } from "@clicksmith/protocol";
import type { MergedWithToday } from "../apply/types.js";
import { placeMark } from "../marks/marks.js";
import { sourceIn } from "../marks/read-source.js";
import type { Submission } from "../marks/sessions.js";
import { writeJson } from "../storage/json-file.js";
import { now } from "../util/clock.js";
import { fenced } from "./brief/quote.js";
import { readBundle } from "./bundle.js";
import { resultOf } from "./landing.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";
import { isFinished } from "./run-store.js";
import { markSubmitted, pickProvider, quotableMarks, type RunRequest } from "./start-run.js";
import { assertCanBecome } from "./transitions.js";
import { startTurn } from "./turn.js";

type FollowUp = Parsed<"followUp">;

/** Gives an open run another turn. With no new marks, the last turn's still stand. */
export async function nextTurn(
  parts: Parts,
  live: LiveRun,
  input: FollowUp,
  more: Submission | undefined,
): Promise<Run> {
  const { run } = live;
  assertCanBecome(run, "pending");
  const earlier = bundleOf(parts, run.runId);
  const { sessionId, app, marks } = more ?? sameMarks(parts, earlier);
  const provider = await pickProvider(parts, earlier.execution);
  const quotable = quotableMarks(parts, marks);
  const from = input.fromTurn === undefined ? live.result : await resultOf(parts, live, input.fromTurn);

  await live.rest({ keepAgent: true });
  await live.sandbox();
  const fromTurn = from?.turn ?? run.fromTurn;
  const kept = leadingTo(run, fromTurn);
  const undone = leadingTo(run, live.result?.turn ?? run.fromTurn).filter((turn) => !kept.includes(turn));
  const { changes, notes } = await moveSandbox(parts, live, from, undone);
  const sandbox = { ...run.sandbox, baseCommit: changes.baseCommit ?? run.baseCommit };

  // The agent may never have got these requests, nor their marks, and "try again" must still mean something.
  const answered = kept.slice(0, kept.findLastIndex((turn) => !turn.unanswered) + 1);
  const unanswered = kept.slice(answered.length).map((turn) => fenced(turn.prompt));
  if (unanswered.length > 0)
    notes.push("These earlier requests ended before you answered them:", ...unanswered);

  const { prompt, images = [], quotes = [] } = input;
  const source = sourceIn(sandbox.path);
  const elements = marks.map((mark) => placeMark(mark, source));
  const bundle = { ...earlier, sessionId, app, prompt, elements, submittedAt: now(), turn: run.turn + 1 };
  writeJson(parts.store.filesOf(run.runId).bundle, bundle);
  if (more) changes.laterSessionIds = [...(run.laterSessionIds ?? []), sessionId];
  const cleared = { exitCode: undefined, error: undefined, errorCode: undefined, checks: undefined };
  parts.store.move(run.runId, "pending", { ...changes, ...cleared, sandbox, fromTurn, turn: run.turn + 1 });
  if (more) markSubmitted(parts, more);
  startTurn(parts, live, {
    bundle,
    provider,
    marks,
    quotable,
    images,
    quotes,
    notes,
    earlierPrompts: answered.map((turn) => turn.prompt),
    hasNewMarks: !!more || unanswered.length > 0,
  });
  return live.run;
}

/** The request for a new run that continues an applied one's conversation, on today's tree. */
export async function sequelOf(
  parts: Parts,
  previous: Run,
  input: FollowUp,
  more: Submission | undefined,
): Promise<RunRequest> {
  const open = parts.store.some(
    (run) => run.conversationId === previous.conversationId && !isFinished(run.status),
  );
  if (open)
    throw new ClickSmithError(
      "RUN_STATE",
      `This conversation already goes on in run ${open.runId}. Follow up on that one.`,
    );
  if (input.fromTurn !== undefined) {
    throw new ClickSmithError(
      "RUN_STATE",
      `Run ${previous.runId} is applied, so there is no going back to one of its turns. Revert it, or leave out fromTurn.`,
    );
  }
  const earlier = bundleOf(parts, previous.runId);
  // An apply that made no commit left its change among the uncommitted ones, and the agent must see it.
  const { includeUncommitted = previous.includeUncommitted || !previous.revert?.appliedCommit } = input;
  return {
    ...input,
    previous,
    submission: more ?? sameMarks(parts, earlier),
    hasNewMarks: !!more,
    execution: { ...earlier.execution, baseRef: undefined, includeUncommitted },
    notes: [
      "The developer applied your earlier change. This folder now holds the project as it is today, so read a file again before you edit it.",
    ],
  };
}

export function bundleOf({ context }: Parts, runId: string): Bundle {
  const bundle = readBundle(context.config.storageRoot, runId);
  if (bundle) return bundle;
  throw new ClickSmithError(
    "CORRUPT_STATE",
    `The bundle.json of run ${runId} is gone. Its change can still be applied; for more, start a new run.`,
  );
}

function sameMarks({ sessions }: Parts, { sessionId, app, elements }: Bundle): Submission {
  const ids = elements.map(({ id }) => id);
  return {
    sessionId,
    app,
    marks: ids.length > 0 ? sessions.marksOf(sessionId, ids) : [],
    markSubmitted: () => {},
  };
}

/** The turns whose work is in a turn's result, oldest first. */
function leadingTo(run: Run, turn: number | undefined): TurnResult[] {
  const result = run.turns.find((each) => each.turn === turn);
  return result ? [...leadingTo(run, result.fromTurn), result] : [];
}

/** Brings the sandbox to where the next turn begins, and says what the agent must know of that. */
async function moveSandbox(
  parts: Parts,
  live: LiveRun,
  from: TurnResult | undefined,
  undone: TurnResult[],
): Promise<{ changes: Partial<Run>; notes: string[] }> {
  const { run } = live;
  // The last turn's result could not be taken, so its work is in the sandbox alone.
  if (!from) return { changes: {}, notes: [] };

  const notes: string[] = [];
  const wentBack = from.turn !== run.turn;
  if (wentBack) notes.push(`The developer went back to the files as they were after your turn ${from.turn}.`);
  if (undone.length > 0)
    notes.push("Your work on these requests was undone:", ...undone.map(({ prompt }) => fenced(prompt)));

  let changes: Partial<Run> = { baseCommit: from.baseCommit, conflicts: from.unresolved };
  const merged = await mergeIfNeeded(parts, run, from);
  if (merged) {
    const { base, tree, conflicts, includeUncommitted } = merged;
    await live.show({ baseCommit: base.commit, tree });
    changes = { baseCommit: base.commit, baseBranch: base.branch, conflicts, includeUncommitted };
    notes.push("The project changed meanwhile, so your change was merged with its files as they are today.");
  } else if (wentBack || live.isDisturbed) {
    await live.show(from);
  }
  if (changes.conflicts?.length) {
    notes.push(
      `Resolve the conflicts in these files. Keep what both sides meant, and leave no conflict marker:\n${fenced(changes.conflicts.join("\n"))}`,
    );
  }
  return { changes, notes };
}

/** A change that conflicts with today's files can be neither previewed nor applied, so the next turn starts from both. */
async function mergeIfNeeded(parts: Parts, run: Run, from: TurnResult): Promise<MergedWithToday | undefined> {
  if (run.isolation === "inplace" || from.unresolved) return undefined;
  if (run.errorCode === "CONFLICT") return parts.mainTree.mergeWithToday(from);
  // Before an apply is asked for, another base or branch is the user's choice and no conflict.
  if (bundleOf(parts, run.runId).execution.baseRef !== undefined) return undefined;
  const merged = await parts.mainTree.mergeWithToday(from).catch(() => undefined);
  return merged?.conflicts.length && merged.base.branch === run.baseBranch ? merged : undefined;
}
