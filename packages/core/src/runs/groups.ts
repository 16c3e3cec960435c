// The variants of one request are a group, of which one can be applied.
import { ClickSmithError, isOpen } from "@clicksmith/protocol";
import type { Logger } from "../util/log.js";
import type { LiveRuns } from "./live-runs.js";
import { isFinished, type RunEntry, type RunStore } from "./run-store.js";

/** Two applies at once would each discard the other. Call it with no wait before the run becomes `applying`. */
export function assertNoOtherApplied(store: RunStore, runId: string): void {
  const other = othersOf(store, runId).find(({ status }) => status === "applying" || status === "applied");
  if (!other) return;
  const state = other.status === "applied" ? "is applied" : "is being applied";
  throw new ClickSmithError(
    "RUN_STATE",
    `Run ${other.runId}, another variant of this request, ${state}. Only one of them can be.`,
  );
}

/** Their patches stay, with whatever the agent or the user had done so far. It never rejects. */
export async function discardOthers(
  store: RunStore,
  live: LiveRuns,
  log: Logger,
  appliedId: string,
): Promise<void> {
  const reason = new ClickSmithError("CANCELED", `Run ${appliedId}, another variant, was applied.`);
  const discard = async (runId: string): Promise<void> => {
    await live.get(runId).stop(reason);
    await live.exclusive(runId, async (run, signal) => {
      if (!isOpen(run.record.status)) return;
      await run.pause();
      await run.sandbox.takeHandEdits(signal);
      await run.discard();
    });
  };
  const left = othersOf(store, appliedId).filter(({ status }) => !isFinished(status));
  await Promise.all(
    left.map(({ runId }) =>
      discard(runId).catch((error) => log.warn(`Variant ${runId} was not discarded.`, error)),
    ),
  );
}

function othersOf(store: RunStore, runId: string): RunEntry[] {
  const groupId = store.entry(runId)?.groupId;
  return groupId ? store.entries().filter((entry) => entry.groupId === groupId && entry.runId !== runId) : [];
}
