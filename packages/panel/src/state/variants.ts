// Several tries at one request: how many to ask for, and which of them shows.
import { DIRECT, isOpen, isWorking, LIMITS, type Run, type Variant } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { host } from "../browser/host.js";
import { canPreview } from "./app-server.js";
import { navigate } from "./navigate.js";
import { awaitedTurn, comparedRun, flip, pendingSide, preview, shownResult, showSide } from "./preview.js";
import { modelOf, providers } from "./providers.js";
import { continuedRun, provider } from "./recipient.js";
import { runs, viewedRun } from "./runs.js";
import { allowsPreview } from "./settings.js";
import { show, view } from "./view.js";

export type Tries = "2" | "3" | "4" | "agents";

/** Never remembered, so that nobody pays several times over by accident. */
export const tries = signal<Tries>();

export const modelProviders = computed(() =>
  providers.value.filter(({ id, installed }) => installed && id !== DIRECT).slice(0, LIMITS.variants),
);
export const allowsVariants = computed(
  () => !continuedRun.value && provider.value !== undefined && provider.value.id !== DIRECT,
);

export const variantsToSend = computed((): Variant[] | undefined => {
  if (!tries.value || !allowsVariants.value) return undefined;
  if (tries.value !== "agents") return Array.from({ length: Number(tries.value) }, () => ({}));
  return modelProviders.value.map((each) => ({ agentId: each.id, model: modelOf(each) }));
});

/** Each variant has a screen of its own, so the list takes the focus back on the next one. */
export const listWantsFocus = signal(false);

export const showsSideBySide = signal(false);
view.subscribe(() => (showsSideBySide.value = false));

/** In the order in which they were asked for. */
export function variantsOf({ groupId }: Run): Run[] {
  return groupId ? runs.value.filter((run) => run.groupId === groupId).toReversed() : [];
}

/** The variants that the page may flip between: those of the run on show, once the user previews one of them. */
export const flippable = computed(() => {
  const run = viewedRun.value;
  return run?.groupId && comparedRun.value?.groupId === run.groupId ? variantsOf(run) : [];
});

/** Goes from one preview straight to the next, so that the page does not show its own files in between. */
export function showVariant(run: Run): void {
  const { runId, groupId, status, turn } = run;
  const isCompared = comparedRun.value?.groupId === groupId;
  const isWanted = isCompared || (host.appOrigin && canPreview.value && allowsPreview.value);
  const hasResult = (isOpen(status) || isWorking(status)) && Boolean(shownResult(run)?.files.length);
  const follow = (go: typeof show): void => {
    listWantsFocus.value = viewedRun.value?.runId !== runId || showsSideBySide.value;
    go({ kind: "run", id: runId });
    awaitedTurn.value = isWorking(status) ? { runId, turn } : undefined;
  };
  if (isWanted && hasResult) void showSide(runId, "after");
  // The comparison goes on, with the user's own files, so that the keys still work in the page.
  else if (host.appOrigin && isCompared) flip("before");
  else return follow(navigate);
  // The request leaves before the panel draws the other run.
  setTimeout(() => follow(show));
}

// After, pressed on a variant with no result, brings the last one back. The panel must show what the page does.
pendingSide.subscribe((pending) => {
  const [shown, run] = [preview.value?.runId, viewedRun.value];
  const isOther = shown !== run?.runId && flippable.value.some(({ runId }) => runId === shown);
  if (!pending && shown && isOther) show({ kind: "run", id: shown });
});
