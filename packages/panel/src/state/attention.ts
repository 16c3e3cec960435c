import { isOpen, isWorking, type PanelStatus, type Run } from "@clicksmith/protocol";
import { waitingUnder } from "@clicksmith/protocol/lite";
import { computed, effect, untracked } from "@preact/signals";
import { host } from "../browser/host.js";
import { keepPageTold } from "../browser/page-channel.js";
import { agents } from "./agents.js";
import { statusOfRun } from "./run-status.js";
import { runsById, viewedRun } from "./runs.js";
import { stored } from "./stored.js";
import { showsHistory, view } from "./view.js";

/** The runs that this tab started or saw at work, until the user has seen how they ended. */
const watchedIds = stored<string[]>("watchedRuns", "tab", []);
const watched = computed(() => watchedIds.value.flatMap((id) => runsById.value.get(id) ?? []));
const unseen = computed(() => watched.value.filter(({ status }) => isOpen(status) && status !== "canceled"));
const runOnScreen = computed(() => (showsHistory.value ? undefined : viewedRun.value));

/** The runs that ended while another screen was showing. */
export const endedElsewhere = computed(() => unseen.value.filter((run) => !isOnScreen(run)));

const someoneWaits = computed(() =>
  agents.value.some(({ pendingPermissions }) => pendingPermissions.length > 0),
);

/** An agent that is not on screen waits for an answer. */
export const waitsElsewhere = computed(() => {
  const shown = view.value.kind === "agent" ? view.value.id : viewedRun.value?.conversationId;
  return someoneWaits.value && waitingUnder(agents.value, shown ?? "").length === 0;
});

const status = computed((): PanelStatus => {
  if (someoneWaits.value) return "waiting";
  const run = unseen.value[0] ?? watched.value.find((each) => isWorking(each.status)) ?? viewedRun.value;
  const tone = run ? statusOfRun(run).tone : "idle";
  return tone === "done" ? "idle" : tone;
});

const titlePrefix = computed(() => {
  if (status.value === "waiting") return "● Needs you";
  if (unseen.value.length === 0) return undefined;
  return status.value === "ready" ? "✓ Ready" : "✕ Failed";
});

/** A variant's screen shows how the others stand. */
function isOnScreen(run: Run): boolean {
  return (
    run === runOnScreen.value || (run.groupId !== undefined && run.groupId === runOnScreen.value?.groupId)
  );
}

export function watchRun(runId: string): void {
  if (!watchedIds.value.includes(runId)) watchedIds.value = [...watchedIds.value, runId];
}

export function markSeen({ runId, status }: Run): void {
  if (!isWorking(status) && watchedIds.value.includes(runId))
    watchedIds.value = watchedIds.value.filter((id) => id !== runId);
}

/** Calls the user back through the tab's title and the launcher when a run waits or ends. */
export function showAttention(): void {
  // In both phases, so that a click counts for the screen that it leaves and for the one that it opens.
  for (const capture of [true, false]) {
    for (const type of ["click", "keyup"])
      addEventListener(type, () => watched.value.filter(isOnScreen).forEach(markSeen), { capture });
  }
  effect(() => {
    const run = viewedRun.value;
    if (run && isWorking(run.status)) untracked(() => watchRun(run.runId));
  });
  keepPageTold(() => ({ type: "status", status: status.value, title: titlePrefix.value }));
  if (!host.appOrigin || host.isWindow)
    effect(() => void (document.title = [titlePrefix.value, "ClickSmith"].filter(Boolean).join(" · ")));
}
