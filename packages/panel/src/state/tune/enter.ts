// Going into the inspector, from one mark to the next, and out again.
import { isWorking, type Element as Mark } from "@clicksmith/protocol";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { host } from "../../browser/host.js";
import { tellPage } from "../../browser/page-channel.js";
import { canPreview } from "../app-server.js";
import { discard } from "../apply.js";
import { isWholeText } from "../direct-lines.js";
import { prompt } from "../draft.js";
import { marks, openMark, removeMark, session } from "../marks.js";
import { navigate } from "../navigate.js";
import { noteOf } from "../notes.js";
import { shownResult } from "../preview.js";
import { hasOnlyExactEdits } from "../turns.js";
import { unsavedCount } from "../unsaved-marks.js";
import { until } from "../until.js";
import { showsHistory, view } from "../view.js";
import { NO_CHANGES } from "./changes.js";
import { isHeld, passRefusals, refusals } from "./refusals.js";
import { addStop, keepTypedAhead, stops, type TuningStop } from "./stops.js";
import {
  inspection,
  isSpent,
  obstacle,
  selection,
  sent,
  tunedId,
  tunedMark,
  tunedRun,
  typedText,
  waiting,
  wholeRules,
} from "./tuned.js";
import { change, isSettled } from "./turns.js";

const LOAD_MS = 60_000;

/** Where the page wants the caret: at an offset, or around the whole text. */
export const caretRequest = signal<{ at?: number }>();
export const hasText = computed(() => isWholeText((inspection.value?.element ?? tunedMark.value)?.el.text));

/** Each edit is shown by a preview, and is made to a whole element. */
export function canTune({ region }: Mark): boolean {
  return host.appOrigin !== undefined && canPreview.value && !region;
}

/** Opens the inspector on a mark, once the edits to the last one are through. */
export async function tune(id: number, more: Pick<TuningStop, "isNew" | "wantsText"> = {}): Promise<void> {
  // A stop that is added while the panel loads would be replaced by the stored ones.
  if (!session.value) await until(() => session.value !== undefined, LOAD_MS);
  if (!findMark(id) && unsavedCount.value === 0) return;
  batch(() => {
    if (id !== tunedId.value) passRefusals();
    addStop({ to: id, ...more });
  });
}

export async function editText(id: number): Promise<void> {
  const isHere = id === tunedId.value && (isHeld.value || stops.value.length === 0);
  // It comes just after the click that made the mark, and must not undo what has happened since.
  if (isHere) caretRequest.value = { at: typedText.value?.length };
  else if (!isHeld.value) await tune(id, { wantsText: true });
}

/** Call it only for what the user does in the panel. */
export function keepText(): void {
  const text = typedText.value?.replace(/\s+/g, " ").trim();
  batch(() => {
    if (text) change({ text }, 0);
    typedText.value = undefined;
  });
}

/** With the words that wait for the next marks. */
export function keepAllText(): void {
  batch(() => {
    keepText();
    keepTypedAhead();
  });
}

/** Goes on to the result, where it can be applied. A mark that was not changed stays, for a request. */
export function finishTuning(): void {
  batch(() => {
    keepAllText();
    passRefusals();
    addStop({ to: "done" });
  });
}

function findMark(id: TuningStop["to"]): Mark | undefined {
  return marks.value.find((mark) => mark.id === id);
}

function canReach({ to }: TuningStop): boolean {
  // After a reload, the stops are known before the marks and the run.
  if (!session.value || (tunedMark.value && obstacle.value === "loading")) return false;
  if (to !== "done" && !findMark(to)) return unsavedCount.value === 0;
  if (!tunedMark.value || to === tunedId.value) return true;
  // The page can ask for a move, so a move keeps no text that the user has not.
  return isSettled.value && !isHeld.value && typedText.value === undefined;
}

function arrive({ to, isNew = false, wantsText, text, isKept }: TuningStop): void {
  if (to === "done") return void showResult();
  const mark = findMark(to);
  if (!mark) return;
  if (mark !== tunedMark.value) {
    leaveMark();
    showsHistory.value = false;
    isSpent.value = isNew;
    if (canTune(mark)) tunedId.value = mark.id;
    else openMark.value = mark.id;
    tellPage({ type: "highlight", id: null });
  }
  if (!hasText.value || !(text || wantsText)) return;
  caretRequest.value = { at: text?.length };
  if (text) typedText.value = text;
  if (text && isKept) keepText();
}

async function showResult(): Promise<void> {
  if (!tunedMark.value) return;
  const run = tunedRun.value;
  const hasChanges = Boolean(run && shownResult(run)?.files.length);
  isSpent.value &&= hasChanges;
  leave();
  // Refused and undone edits leave nothing to decide on.
  if (run && (hasChanges || isWorking(run.status) || !hasOnlyExactEdits(run))) return;
  if (run) await discard(run);
  navigate({ kind: "new" });
}

function leave(): void {
  batch(() => {
    leaveMark();
    stops.value = [];
  });
}

function leaveMark(): void {
  const mark = tunedMark.value;
  const isInDraft = mark && (noteOf(mark) !== "" || RegExp(`#${mark.id}\\b`).test(prompt.value));
  if (mark && isSpent.value && !isInDraft) void removeMark(mark.id);
  tunedId.value = inspection.value = typedText.value = selection.value = caretRequest.value = undefined;
  waiting.value = NO_CHANGES;
  wholeRules.value = [];
  refusals.value = [];
}

effect(() => {
  const [next, ...later] = stops.value;
  if (!next || !canReach(next)) return;
  untracked(() => {
    stops.value = later;
    arrive(next);
  });
});

// The user has gone to another run, or to a new request. A turn and a new mark change the view too.
let lastView = "";
view.subscribe((next) => {
  const isOther = JSON.stringify(next) !== lastView;
  lastView = JSON.stringify(next);
  if (isOther && tunedMark.peek() && !sent.peek() && unsavedCount.peek() === 0) leave();
});
// Sent or removed elsewhere. Its number may come to mean another element.
let wasThere = false;
tunedMark.subscribe((mark) => {
  if (wasThere && !mark) leave();
  wasThere = mark !== undefined;
});
