import { isWorking } from "@clicksmith/protocol";
import { bundleOf } from "./follow-up.js";
import { recordLanding } from "./landing.js";
import type { LiveRun } from "./live-run.js";
import type { Parts } from "./parts.js";
import { isFinished } from "./run-store.js";
import { INTERRUPTED } from "./turn.js";
import { takeResult } from "./turn-result.js";

const APPLY_UNDONE = "The daemon stopped during the apply, and nothing was changed. Apply again.";

/** Brings what the last daemon left unfinished to a state that the user can go on from. */
export async function recoverRuns(parts: Parts, liveOf: (runId: string) => LiveRun): Promise<void> {
  const { context, store, mainTree, sandboxes } = parts;
  const warn = (what: string) => (error: unknown) =>
    context.log.warn(`${what} could not be recovered.`, error);
  if (!context.config.repoRoot) return;
  await mainTree.recover((landed) => {
    recordLanding(parts, landed);
    if (store.entry(landed.runId)) store.announceState(landed.runId);
  });

  const unfinished = store.entries().filter(({ status }) => !isFinished(status));
  for (const { runId } of unfinished) await recoverRun(parts, liveOf(runId)).catch(warn(`Run ${runId}`));
  await sandboxes.sweep(new Set(unfinished.map(({ runId }) => runId))).catch(warn("The sandboxes"));
}

async function recoverRun(parts: Parts, live: LiveRun): Promise<void> {
  const { store } = parts;
  const { runId, status, checks } = live.run;
  if (isWorking(status)) {
    const take = async (): ReturnType<typeof takeResult> =>
      takeResult(parts, live, { prompt: bundleOf(parts, runId).prompt });
    // If this fails, the work stays in the sandbox, and an apply tries again and says why it cannot.
    const result = await take().catch(() => ({}));
    store.move(runId, "interrupted", { ...result, error: INTERRUPTED });
    store.announceState(runId);
  } else if (status === "applying") {
    store.move(runId, "apply-error", { error: APPLY_UNDONE, appliedTurn: undefined });
    store.announceState(runId);
  } else if (checks?.some((check) => check.status === "running")) {
    store.update(runId, {
      checks: checks.map((check) => (check.status === "running" ? { ...check, status: "canceled" } : check)),
    });
  }
  live.expireLater();
}
