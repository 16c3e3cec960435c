import { isWorking } from "@clicksmith/protocol";
import { orSkip } from "../storage/records.js";
import { readBundle } from "./bundle.js";
import type { Run } from "./run.js";
import type { RunStore } from "./run-store.js";
import { INTERRUPTED } from "./transitions.js";

const APPLY_UNDONE = "The daemon stopped during the apply, and nothing was changed. Apply again.";

/** Brings a run that the last daemon left unfinished to a state that the user can go on from. */
export async function recoverRun(
  run: Run,
  store: RunStore,
  storageRoot: string,
  signal: AbortSignal,
): Promise<void> {
  const { runId, status, checks } = run.record;
  if (isWorking(status)) {
    const { prompt } =
      orSkip(
        () => readBundle(storageRoot, runId),
        () => {},
      ) ?? {};
    // If this fails, the work stays in the sandbox, and an apply tries again and says why it cannot.
    const { fields } = await run.sandbox.takeTurn({ prompt }, signal);
    store.move(runId, "interrupted", { ...fields, error: INTERRUPTED });
    store.announceState(runId);
  } else if (status === "applying") {
    store.move(runId, "apply-error", { error: APPLY_UNDONE, appliedTurn: undefined });
    store.announceState(runId);
  } else if (checks?.some((check) => check.status === "running")) {
    store.update(runId, {
      checks: checks.map((check) => (check.status === "running" ? { ...check, status: "canceled" } : check)),
    });
  }
  run.expireLater();
  await run.sandbox.removeIfStale(signal);
}
