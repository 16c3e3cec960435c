// Each pause in the tuning sends what has changed to `direct`, as one turn.
import {
  DIRECT,
  type Inspection,
  isWorking,
  type Element as Mark,
  type Run,
  readDirectRefusal,
  type TurnResult,
} from "@clicksmith/protocol";
import { batch, computed, signal } from "@preact/signals";
import { connection, daemon } from "../../daemon/connection.js";
import { discard } from "../apply.js";
import { markSeen } from "../attention.js";
import { describeFailure, failure, withButtons } from "../failure.js";
import { awaitedTurn, previewProblem, showLatest, shownResult, showTurn } from "../preview.js";
import { follow, followUp, needsUncommitted } from "../request.js";
import { runsById } from "../runs.js";
import { includeUncommitted } from "../settings.js";
import { hasOnlyExactEdits, makerOf, turnsLeadingTo } from "../turns.js";
import { unsavedCount } from "../unsaved-marks.js";
import { until } from "../until.js";
import { type Changes, haveLanded, isEmpty, linesOf, merged, NO_CHANGES, stepsOf } from "./changes.js";
import { addRefusal, dismiss, type Refusal, refusals, supersede } from "./refusals.js";
import { dropEmptyStops } from "./stops.js";
import {
  inspection,
  isSpent,
  obstacle,
  sent,
  tunedId,
  tunedMark,
  tunedRun,
  waiting,
  wholeRules,
} from "./tuned.js";

type Cause = Omit<Refusal, "changes">;

/** Longer than the gap between the presses of someone who is stepping to a value. */
const PAUSE_MS = 400;
const TURN_MS = 10 * 60_000;
/** How long the page may take to show a preview that its server has ready. */
const LANDING_MS = 15_000;
/** How long the page may take to tell of a change to the element. */
const REPORT_MS = 2000;

const isUndoing = signal(false);
export const isSettled = computed(() => !sent.value && !isUndoing.value && isEmpty(waiting.value));

/** The last turn that changed something, if that was an exact edit. */
export const undoableTurn = computed((): TurnResult | undefined => {
  const run = tunedRun.value;
  const turns = run ? turnsLeadingTo(run, shownResult(run)) : [];
  const last = turns.findLast(({ tree, files }, index) =>
    index > 0 ? tree !== turns[index - 1]?.tree : files.length > 0,
  );
  if (!run || !last || makerOf(run, last) !== DIRECT || run.isolation === "inplace") return undefined;
  // Undoing the first turn discards the run.
  return last.fromTurn !== undefined || hasOnlyExactEdits(run) ? last : undefined;
});

let timer: number | undefined;
let work = Promise.resolve();

/** Call it only for what the user does in the panel. */
export function change(changes: Partial<Changes>, pauseMs = PAUSE_MS): void {
  batch(() => {
    waiting.value = merged(waiting.value, changes);
    failure.value = undefined;
    supersede(changes);
  });
  clearTimeout(timer);
  timer = window.setTimeout(sendWaiting, pauseMs);
}

function sendWaiting(): void {
  timer = undefined;
  work = work.then(sendTurn);
}

/** Takes up the changes that a reload of the page left waiting. */
export function resumeWaiting(): void {
  if (timer === undefined && !sent.value && !isEmpty(waiting.value)) sendWaiting();
}

export function undo(): void {
  refusals.value = [];
  if (isEmpty(waiting.value)) work = work.then(undoTurn);
  else waiting.value = NO_CHANGES;
}

async function undoTurn(): Promise<void> {
  const [run, turn, before] = [tunedRun.value, undoableTurn.value, inspection.value];
  if (!run || !turn || obstacle.value) return;
  isUndoing.value = true;
  if (turn.fromTurn === undefined) await discard(run);
  else showTurn(run, turn.fromTurn);
  // The edit may have been to another element, which leaves this one as it is.
  await until(() => inspection.value !== before, REPORT_MS);
  isUndoing.value = false;
}

async function sendTurn(): Promise<void> {
  if (isEmpty(waiting.value)) return;
  // After a move or a reload, the run, its preview and the element may not be known yet.
  await until(() => !obstacle.value && inspection.value !== undefined, LANDING_MS);
  await until(() => Boolean(inspection.value), REPORT_MS);
  const [mark, seen, changes, isBlocked] = [tunedMark.value, inspection.value, waiting.value, obstacle.value];
  if (!mark || isEmpty(changes)) return;
  batch(() => {
    sent.value = changes;
    waiting.value = NO_CHANGES;
  });
  const why = isBlocked ? "The page does not show this run's result" : `#${mark.id} is not in the page`;
  const refusal: Cause | undefined =
    seen && !isBlocked
      ? await edit(changes, mark, seen).catch(causeOf)
      : { cause: "unsent", tone: "waiting", message: `${why}, so the edit was not made.` };
  // A mark on its way would move the inspector on, past the refusal.
  if (refusal) await until(() => unsavedCount.value === 0, LANDING_MS);
  batch(() => {
    sent.value = undefined;
    if (!refusal || tunedId.value !== mark.id) return;
    addRefusal({ ...refusal, changes });
    dropEmptyStops();
  });
}

async function edit(changes: Changes, mark: Mark, seen: Inspection): Promise<Cause | undefined> {
  const prompt = linesOf(changes, seen, mark.id, wholeRules.value).join("\n");
  if (!prompt) return undefined;
  const run = await runTurn(prompt, mark, seen);
  return run.status === "plan-ready" ? land(run, changes, seen) : whyRefused(run, changes, mark, seen);
}

/** The mark goes with the turn as the page has it now, and the list of marks is left as it is. */
async function runTurn(prompt: string, { id, scope }: Mark, { app, element }: Inspection): Promise<Run> {
  const request = { prompt, app, elements: [{ ...element, scope }], afterId: id - 1 };
  const execution = { agentId: DIRECT, includeUncommitted: includeUncommitted.value };
  const { runId, turn } = await (tunedRun.value
    ? followUp(tunedRun.value, { ...request, agentId: DIRECT })
    : follow({ runId: (await daemon().run({ ...request, execution })).runId, turn: 1 }));
  awaitedTurn.value = undefined;
  const ended = (): Run | undefined => {
    const run = runsById.value.get(runId);
    return run && run.turn >= turn && !isWorking(run.status) ? run : undefined;
  };
  await until(() => ended() !== undefined || connection.value === "offline", TURN_MS);
  const run = ended();
  if (!run) throw new Error("The edit has not ended. Press Done to see its run.");
  markSeen(run);
  return run;
}

/** Needs no consent, since the page either shows this run already or gets only the user's own edits. */
async function land(run: Run, changes: Changes, before: Inspection): Promise<Cause | undefined> {
  const { runId } = run;
  isSpent.value = true;
  // The user has gone on to something else meanwhile.
  if (tunedRun.value?.runId !== runId) return void (tunedId.value = undefined);
  await showLatest(run);
  if (previewProblem.value?.runId === runId)
    return { cause: "not-shown", tone: "failed", message: withButtons(previewProblem.value.message) };
  const isShown = (): boolean => !inspection.value || haveLanded(changes, before, inspection.value);
  if (await until(isShown, LANDING_MS)) return undefined;
  const message = "The edit is made, but the page does not show it. Something else may override it.";
  // A busy server may still bring it.
  const markId = tunedId.value;
  void until(() => tunedId.value !== markId || (Boolean(inspection.value) && isShown()), TURN_MS).then(
    (hasEnded) => hasEnded && tunedId.value === markId && dismiss({ message }),
  );
  return { cause: "not-shown", tone: "waiting", message };
}

function whyRefused(run: Run, changes: Changes, { id }: Mark, seen: Inspection): Cause {
  const { error = "The edit was stopped." } = run;
  const { edit: line, reason = error, rule: name } = readDirectRefusal(error);
  const [property, , knob] =
    stepsOf(changes, seen).find(
      ([each, step]) =>
        linesOf({ ...NO_CHANGES, steps: { [each]: step } }, seen, id, wholeRules.value)[0] === line,
    ) ?? [];
  const rule = name && property && knob?.rule ? { name, property, selector: knob.rule.selector } : undefined;
  return { cause: "inexact", tone: "waiting", message: reason, rule, lines: linesOf(changes, seen, id) };
}

function causeOf(error: unknown): Cause {
  return { ...describeFailure(error), cause: needsUncommitted(error) ? "uncommitted" : "unsent" };
}
