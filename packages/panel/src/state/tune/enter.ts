// Going into the inspector, from one mark to the next, and out again.
import { DIRECT, LIMITS, type Element as Mark } from "@clicksmith/protocol";
import { batch, computed, signal } from "@preact/signals";
import { host } from "../../browser/host.js";
import { tellPage } from "../../browser/page-channel.js";
import { canPreview } from "../app-server.js";
import { discard } from "../apply.js";
import { prompt } from "../draft.js";
import { marks, openMark, removeMark } from "../marks.js";
import { navigate } from "../navigate.js";
import { noteOf } from "../notes.js";
import { shownResult } from "../preview.js";
import { unsavedCount } from "../unsaved-marks.js";
import { until } from "../until.js";
import { showsHistory, view } from "../view.js";
import { NO_CHANGES } from "./changes.js";
import {
  inspection,
  isSpent,
  selection,
  sent,
  shownText,
  tunedId,
  tunedMark,
  tunedRun,
  typedText,
  waiting,
  wholeRules,
} from "./tuned.js";
import { change, isSettled } from "./turns.js";

const WAIT_MS = 60_000;

/** Where the page wants the caret: at an offset, or around the whole text. */
export const caretRequest = signal<{ at?: number }>();
/** An edit to a text that was cut would drop the rest of it. */
export const hasText = computed(() => {
  const { length } = (inspection.value?.element ?? tunedMark.value)?.el.text ?? "";
  return length > 0 && length < LIMITS.markTextChars - 1;
});

/** Each edit is shown by a preview, and is made to a whole element. */
export function canTune({ region }: Mark): boolean {
  return host.appOrigin !== undefined && canPreview.value && !region;
}

let latestId: number | undefined;

/** Opens the inspector on a mark, once the edits to the last one are through. */
export async function tune(id: number, { isNew = false } = {}): Promise<void> {
  latestId = id;
  if (id === tunedMark.value?.id) return;
  const find = (): Mark | undefined => marks.value.find((mark) => mark.id === id);
  const isFree = (): boolean => !tunedMark.value || (isSettled.value && typedText.value === undefined);
  if (!(await until(() => find() !== undefined && isFree(), WAIT_MS)) || latestId !== id) return;
  const mark = find();
  if (!mark || id === tunedMark.value?.id) return;
  batch(() => {
    leave();
    showsHistory.value = false;
    isSpent.value = isNew;
    if (canTune(mark)) tunedId.value = id;
    else openMark.value = id;
  });
  tellPage({ type: "highlight", id: null });
}

export async function editText(id: number): Promise<void> {
  await tune(id);
  if (tunedId.value === id) caretRequest.value = {};
}

export function keepText(): void {
  const text = shownText.value.replace(/\s+/g, " ").trim();
  batch(() => {
    if (text && typedText.value !== undefined) change({ text }, 0);
    typedText.value = undefined;
  });
}

/** Goes on to the result, where it can be applied. A mark that was not changed stays, for a request. */
export async function finishTuning(): Promise<void> {
  keepText();
  latestId = undefined;
  await until(() => isSettled.value, WAIT_MS);
  const run = tunedRun.value;
  const hasChanges = Boolean(run && shownResult(run)?.files.length);
  isSpent.value &&= hasChanges;
  leave();
  // Refused and undone edits leave nothing to decide on.
  if (run && (hasChanges || run.agentId !== DIRECT)) return;
  if (run) await discard(run);
  navigate({ kind: "new" });
}

function leave(): void {
  const mark = tunedMark.value;
  const isInDraft = mark && (noteOf(mark) !== "" || RegExp(`#${mark.id}\\b`).test(prompt.value));
  if (mark && isSpent.value && !isInDraft) void removeMark(mark.id);
  batch(() => {
    tunedId.value = inspection.value = typedText.value = selection.value = caretRequest.value = undefined;
    waiting.value = NO_CHANGES;
    wholeRules.value = [];
  });
}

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
