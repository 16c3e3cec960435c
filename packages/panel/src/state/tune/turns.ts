// Each pause in the tuning sends what has changed to `direct`, as one turn.
import {
  ClickSmithError,
  DIRECT,
  type Inspection,
  isWorking,
  type Element as Mark,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import { batch, computed, signal } from "@preact/signals";
import { daemon } from "../../daemon/connection.js";
import { discard } from "../apply.js";
import { markSeen } from "../attention.js";
import { failure, type Remedy, reportFailure } from "../failure.js";
import { setScope } from "../marks.js";
import { awaitedTurn, previewProblem, showLatest, shownResult, showTurn } from "../preview.js";
import { modelFor } from "../providers.js";
import { follow, followUp, handOver, includingUncommitted } from "../request.js";
import { runsById } from "../runs.js";
import { includeUncommitted } from "../settings.js";
import { makerOf, turnsLeadingTo } from "../turns.js";
import { until } from "../until.js";
import { type Changes, haveLanded, isEmpty, linesOf, merged, NO_CHANGES, stepsOf } from "./changes.js";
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

/** Longer than the gap between the presses of someone who is stepping to a value. */
const PAUSE_MS = 400;
const TURN_MS = 10 * 60_000;
/** How long the page may take to show a preview that its server has ready. */
const LANDING_MS = 15_000;

const isUndoing = signal(false);
export const isSettled = computed(() => !sent.value && !isUndoing.value && isEmpty(waiting.value));

/** The last turn that changed something, if that was an exact edit. */
export const undoableTurn = computed((): TurnResult | undefined => {
  const run = tunedRun.value;
  const turns = run ? turnsLeadingTo(run, shownResult(run)) : [];
  const last = turns.findLast(({ tree, files }, index) =>
    index > 0 ? tree !== turns[index - 1]?.tree : files.length > 0,
  );
  return run && last && makerOf(run, last) === DIRECT && run.isolation !== "inplace" ? last : undefined;
});

let timer: number | undefined;
let work = Promise.resolve();

/** Call it only for what the user does in the panel. */
export function change(changes: Partial<Changes>, pauseMs = PAUSE_MS): void {
  if (obstacle.value) return;
  waiting.value = merged(waiting.value, changes);
  clearTimeout(timer);
  timer = window.setTimeout(sendWaiting, pauseMs);
}

export function sendWaiting(): void {
  timer = undefined;
  work = work.then(sendTurn);
}

/** Takes up the changes that a reload of the page left waiting. */
export function resumeWaiting(): void {
  if (timer === undefined && !sent.value && !isEmpty(waiting.value)) sendWaiting();
}

export function undo(): void {
  failure.value = undefined;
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
  await until(() => inspection.value !== before, 2000);
  isUndoing.value = false;
}

async function sendTurn(): Promise<void> {
  // After a reload, the page may speak before the run and its preview are known.
  await until(() => !obstacle.value, LANDING_MS);
  const [mark, seen, changes] = [tunedMark.value, inspection.value, waiting.value];
  if (!mark || !seen) return;
  const prompt = obstacle.value ? "" : linesOf(changes, seen, mark.id, wholeRules.value).join("\n");
  batch(() => {
    sent.value = prompt ? changes : undefined;
    waiting.value = NO_CHANGES;
  });
  if (!prompt) return;
  try {
    const run = await runTurn(prompt, mark, seen);
    if (run.status === "plan-ready") await land(run, changes, seen);
    else refuse(run, changes, mark, seen);
  } catch (error) {
    const retry = (): void => change(changes, 0);
    reportFailure(error, error instanceof ClickSmithError ? includingUncommitted(error, retry) : []);
  }
  sent.value = undefined;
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
  await until(() => ended() !== undefined, TURN_MS);
  const run = ended();
  if (!run) throw new Error("The edit has not ended. Press Done to see its run.");
  markSeen(run);
  return run;
}

/** Needs no consent, since the page either shows this run already or gets only the user's own edits. */
async function land({ runId }: Run, changes: Changes, before: Inspection): Promise<void> {
  isSpent.value = true;
  // The user has gone on to something else meanwhile.
  if (tunedRun.value?.runId !== runId) return void (tunedId.value = undefined);
  await showLatest(runId);
  if (previewProblem.value?.runId === runId) throw new Error(previewProblem.value.message);
  const isShown = (): boolean => !inspection.value || haveLanded(changes, before, inspection.value);
  if (await until(isShown, LANDING_MS)) return;
  const message = "The edit is made, but the page does not show it. Something else may override it.";
  failure.value = { tone: "waiting", message, remedies: [{ label: "Undo it", take: undo }] };
}

function refuse(run: Run, changes: Changes, mark: Mark, seen: Inspection): void {
  const remedies: Remedy[] = [];
  const retry = (): void => change(merged(changes, waiting.value), 0);
  const rule = stepsOf(changes, seen)
    .flatMap(([, , knob]) => knob.rule ?? [])
    .find(({ selector }) => !wholeRules.value.includes(selector));
  if (rule) {
    const take = (): void => {
      wholeRules.value = [...wholeRules.value, rule.selector];
      retry();
    };
    remedies.push({ label: `Change every ${rule.selector}`, take });
  }
  // A rule for a kind of tag is far more than its component.
  if (mark.scope === "instance" && mark.instance && !rule?.selector.includes(".")) {
    const take = async (): Promise<void> => {
      await setScope(mark.id, "component");
      if (await until(() => tunedMark.value?.scope === "component", LANDING_MS)) retry();
    };
    remedies.push({ label: "Change all like it", take });
  }
  const model = modelFor(run);
  if (model) {
    const take = (): Promise<void> => {
      tunedId.value = undefined;
      return handOver(run, linesOf(changes, seen, mark.id).join("\n"), model);
    };
    remedies.push({ label: `Ask ${model.label}`, take });
  }
  failure.value = { tone: "waiting", message: reasonOf(run), remedies };
}

/** Without the line that was refused, which the user did not write, and without advice that the buttons give. */
function reasonOf({ error = "The edit was stopped." }: Run): string {
  return error
    .replace(/^[^]*?Nothing was changed\. `.*?`: /, "")
    .replace(/ (?:To change them all|An agent can make)[^]*/, "");
}
