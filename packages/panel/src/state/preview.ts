import {
  isOpen,
  isWorking,
  messageOf,
  type Preview,
  type PreviewSide,
  type Run,
  type TurnResult,
} from "@clicksmith/protocol";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { host } from "../browser/host.js";
import { connection, daemon, onEvent, onOnline } from "../daemon/connection.js";
import { canPreview } from "./app-server.js";
import { prompt } from "./draft.js";
import { earlierTurnOf, keepTurn } from "./earlier-turn.js";
import { adoptKept, keptOf, previewOptions, setKept } from "./kept.js";
import { oneAtATime } from "./one-at-a-time.js";
import { loadRun, runsById } from "./runs.js";
import { allowsPreview } from "./settings.js";
import { stored } from "./stored.js";
import { show, view } from "./view.js";

/** What the daemon serves to the app now. Before is no preview at all. */
export const preview = signal<Preview | null>(null);
/** The side that the page is switching to. */
export const pendingSide = signal<PreviewSide>();
export const previewProblem = signal<{ runId: string; message: string }>();
/** The turn that this tab started, whose result is previewed when it ends. */
export const awaitedTurn = stored<{ runId: string; turn: number } | undefined>(
  "awaitedTurn",
  "tab",
  undefined,
);

const comparedRunId = stored<string | undefined>("comparedRun", "tab", undefined);

/** The run that Before and After flip. It stays while the page shows Before. */
export const comparedRun = computed(() => {
  // With the daemon down, the side that the page shows is unknown.
  if (connection.value !== "online") return undefined;
  const run = runsById.value.get(preview.value?.runId ?? comparedRunId.value ?? "");
  return run && (preview.value || isOpen(run.status) || isWorking(run.status)) ? run : undefined;
});

export const side = computed<PreviewSide>(() => pendingSide.value ?? (preview.value ? "after" : "before"));

/** The turn whose result the user sees, in the page and in the diff. Apply and a follow-up name it. */
export function shownResult(run: Run): TurnResult | undefined {
  const { runId, turns, appliedTurn } = run;
  const shown = appliedTurn ?? (preview.value?.runId === runId ? preview.value.turn : earlierTurnOf(run));
  return turns.find(({ turn }) => turn === shown) ?? turns.at(-1);
}

/** Another run, turn or part may be asked for while the same side is still on its way. */
let showCount = 0;

export function showSide(runId: string, next: PreviewSide): Promise<void> {
  showCount++;
  batch(() => {
    comparedRunId.value = runId;
    pendingSide.value = next;
  });
  return switchSides();
}

export function flip(next: PreviewSide = side.value === "after" ? "before" : "after"): void {
  const run = comparedRun.value;
  if (!run) return;
  // The CLI may have chosen the turn, and After must come back to it.
  if (preview.value && !pendingSide.value) keepTurn(run, preview.value.turn);
  void showSide(run.runId, next);
}

export function showTurn(run: Run, turn: number): void {
  keepTurn(run, turn);
  if (comparedRun.value?.runId === run.runId) void showSide(run.runId, "after");
}

export function showLatest(run: Run): Promise<void> {
  keepTurn(run, run.turn);
  return showSide(run.runId, "after");
}

export function endComparison(): void {
  if (side.value === "after") flip("before");
  comparedRunId.value = undefined;
}

/** The run that the page shows, or would show if the daemon had not had to end its preview. */
export const wantedRunId = signal<string>();

let eventCount = 0;
/** A preview has ended that this panel did not end. */
let isAskingWhy = false;

const loadPreview = oneAtATime(async () => {
  const before = eventCount;
  const answer = await daemon().getPreview();
  // An event comes by another connection, and may be newer than this answer.
  if (eventCount !== before) return void loadPreview();
  setPreview(answer.preview);
  if (!answer.preview) wantedRunId.value = answer.ended?.runId;
  if (isAskingWhy && answer.ended && !pendingSide.value) {
    previewProblem.value = answer.ended;
    comparedRunId.value = undefined;
  }
  isAskingWhy = false;
});

const switchSides = oneAtATime(async () => {
  const [runId, next, asked] = [comparedRunId.value, pendingSide.value, showCount];
  previewProblem.value = undefined;
  try {
    if (runId && next === "after") {
      const run = runsById.value.get(runId);
      await daemon().startPreview(runId, previewOptions(runId, run && earlierTurnOf(run)));
    } else if (next) {
      await daemon().stopPreview();
    }
  } catch (error) {
    if (asked === showCount) comparedRunId.value = undefined;
    if (runId) previewProblem.value = { runId, message: messageOf(error) };
  }
  await loadPreview();
  if (asked === showCount) pendingSide.value = undefined;
});

function setPreview(next: Preview | null): void {
  const isNew = next?.runId !== preview.value?.runId;
  preview.value = next;
  if (!next) return;
  wantedRunId.value = next.runId;
  if (!runsById.value.has(next.runId)) void loadRun(next.runId);
  if (pendingSide.value) return;
  // The CLI or another tab started it. Apply must be for what the page shows, but a draft stays with its run.
  comparedRunId.value = next.runId;
  adoptKept(next);
  if (isNew && host.appOrigin && !prompt.value && !isViewed(next.runId))
    show({ kind: "run", id: next.runId });
}

function isViewed(runId: string): boolean {
  return view.value.kind === "run" && view.value.id === runId;
}

onOnline(loadPreview);
connection.subscribe((state) => state !== "online" && setPreview(null));
onEvent((event) => {
  if (event.type !== "preview-changed") return;
  eventCount++;
  isAskingWhy = !event.preview && !pendingSide.value;
  setPreview(event.preview);
  if (isAskingWhy) void loadPreview();
});

// The daemon moves a preview on to a new turn, but not one of an earlier turn or of a part.
let lastCompared: Run | undefined;
comparedRun.subscribe((run) => {
  const before = lastCompared;
  lastCompared = run;
  if (!run || run.runId !== before?.runId || run.turns.length <= before.turns.length) return;
  const shown = shownResult(before);
  const isPinned = shown !== before.turns.at(-1) || keptOf(before, shown?.turn) !== undefined;
  if (!isPinned || side.value !== "after") return;
  // A part that the CLI chose would cut the new turn too.
  for (const { turn } of run.turns.slice(before.turns.length)) setKept(run.runId, turn, undefined);
  void showSide(run.runId, "after");
});

effect(() => {
  const awaited = awaitedTurn.value;
  const run = awaited && runsById.value.get(awaited.runId);
  if (!run || run.turn < awaited.turn || isWorking(run.status)) return;
  untracked(() => {
    awaitedTurn.value = undefined;
    const isWanted =
      host.appOrigin &&
      canPreview.value &&
      allowsPreview.value &&
      run.status === "plan-ready" &&
      run.files.length > 0;
    if (isWanted && isViewed(run.runId)) void showSide(run.runId, "after");
  });
});
