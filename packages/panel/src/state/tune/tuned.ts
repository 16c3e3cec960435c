// The mark in the inspector, and what the user has changed of it that the source does not show yet.
import { type Inspection, isOpen, isWorking, type Tuning } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { marks } from "../marks.js";
import { preview, shownResult } from "../preview.js";
import { continuedRun } from "../recipient.js";
import { viewedRun } from "../runs.js";
import { stored } from "../stored.js";
import { view } from "../view.js";
import { type Changes, merged, NO_CHANGES, trialOf, type WholeRule } from "./changes.js";

export const tunedId = stored<number | undefined>("tunedMark", "tab", undefined);
export const tunedMark = computed(() => marks.value.find(({ id }) => id === tunedId.value));
/** The element as its source has it. Null if the page does not have it. */
export const inspection = signal<Inspection | null>();

/** Changes that are not sent yet. A preview may reload the page, and the panel with it. */
export const waiting = stored<Changes>("waitingChanges", "tab", NO_CHANGES);
/** Changes that are in a turn, until the page has them from its source. */
export const sent = signal<Changes>();
export const unlanded = computed(() => merged(sent.value ?? NO_CHANGES, waiting.value));
/** The text while it is typed. It is a change only after Enter. */
export const typedText = stored<string | undefined>("typedText", "tab", undefined);
export const selection = signal<Tuning["selection"]>();
/** The shared rules that the user has chosen to change. */
export const wholeRules = stored<WholeRule[]>("namedRules", "tab", []);
/** The mark was made for tuning, or describes what the element no longer is. It goes when the user moves on. */
export const isSpent = stored("isTunedMarkSpent", "tab", false);

/** The run that the next change becomes a turn of. */
export const tunedRun = computed(() => {
  const run = continuedRun.value;
  return run && (isOpen(run.status) || isWorking(run.status)) ? run : undefined;
});

/** An edit is exact only if the page shows the files that it will be made in. */
export const obstacle = computed((): "loading" | "working" | "no-preview" | undefined => {
  const run = tunedRun.value;
  if (view.value.kind === "run" && !viewedRun.value) return "loading";
  if (sent.value || !run) return undefined;
  if (isWorking(run.status)) return "working";
  return shownResult(run)?.files.length && preview.value?.runId !== run.runId ? "no-preview" : undefined;
});

export const shownText = computed(
  () =>
    typedText.value ?? unlanded.value.text ?? (inspection.value?.element ?? tunedMark.value)?.el.text ?? "",
);

export const tuning = computed((): Tuning | null => {
  const mark = tunedMark.value;
  if (!mark) return null;
  const text = selection.value ? shownText.value : typedText.value;
  const reach = mark.scope === "component" || wholeRules.value.length > 0 ? "all" : "one";
  return { id: mark.id, trial: trialOf(merged(unlanded.value, { text }), reach), selection: selection.value };
});
