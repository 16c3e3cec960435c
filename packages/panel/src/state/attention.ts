import type { PanelStatus } from "@clicksmith/protocol";
import { waitingUnder } from "@clicksmith/protocol/lite";
import { computed, effect } from "@preact/signals";
import { host } from "../browser/host.js";
import { tellPage } from "../browser/page-channel.js";
import { agents } from "./agents.js";
import { statusOfRun } from "./run-status.js";
import { viewedRun } from "./runs.js";
import { stored } from "./stored.js";
import { view } from "./view.js";

/** The ending that the user has already come back to. */
const seenEnding = stored("seenEnding", "tab", "");

const someoneWaits = computed(() =>
  agents.value.some(({ pendingPermissions }) => pendingPermissions.length > 0),
);

/** Only the history leads to that request. */
export const waitsElsewhere = computed(() => {
  const shown = view.value.kind === "agent" ? view.value.id : viewedRun.value?.conversationId;
  return someoneWaits.value && waitingUnder(agents.value, shown ?? "").length === 0;
});

const ending = computed(() =>
  [viewedRun.value?.runId, viewedRun.value?.turn, viewedRun.value?.status].join(),
);

const status = computed((): PanelStatus => {
  if (someoneWaits.value) return "waiting";
  const tone = viewedRun.value ? statusOfRun(viewedRun.value).tone : "idle";
  return tone === "done" ? "idle" : tone;
});

const call = computed(() => {
  if (status.value === "waiting") return "● Needs you";
  if (ending.value === seenEnding.value) return undefined;
  return { ready: "✓ Ready", failed: "✕ Failed", working: undefined, idle: undefined }[status.value];
});

/** Calls the user back through the tab's title when a run waits or ends. */
export function showAttention(): void {
  for (const type of ["click", "keyup"]) addEventListener(type, () => (seenEnding.value = ending.value));
  effect(() => {
    if (host.appOrigin) tellPage({ type: "status", status: status.value, title: call.value });
    else document.title = call.value ? `${call.value} · ClickSmith` : "ClickSmith";
  });
}
