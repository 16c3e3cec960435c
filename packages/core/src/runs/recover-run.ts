import { isWorking } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import { orSkip } from "../storage/records.js";
import type { Logger } from "../util/log.js";
import { readBundle } from "./bundle.js";
import { discardOthers } from "./groups.js";
import type { LiveRuns } from "./live-runs.js";
import type { Run } from "./run.js";
import { isFinished, type RunStore } from "./run-store.js";
import { INTERRUPTED } from "./transitions.js";

const APPLY_UNDONE = "The daemon stopped during the apply, and nothing was changed. Apply again.";

/** How long git gets for each run. A filter may block, and all requests wait. */
const RECOVERY_MS = 15_000;

interface RecoveryOptions {
  store: RunStore;
  live: LiveRuns;
  sandboxes: () => Sandboxes;
  config: DaemonConfig;
  log: Logger;
}

/** Recovers each unfinished run, and removes the sandboxes that belong to none. */
export async function recoverRuns({ store, live, sandboxes, config, log }: RecoveryOptions): Promise<void> {
  const inTime = (): AbortSignal => AbortSignal.timeout(RECOVERY_MS);
  const warn = (what: string) => (error: unknown) => log.warn(`${what} could not be recovered.`, error);
  const unfinished = store.entries().flatMap(({ runId, status }) => (isFinished(status) ? [] : [runId]));
  for (const runId of unfinished)
    await recoverRun(live.get(runId), store, config.storageRoot, inTime()).catch(warn(`Run ${runId}`));
  // The last daemon may have ended between applying a variant and discarding the rest.
  const groups = new Set(unfinished.map((runId) => store.entry(runId)?.groupId));
  for (const { runId, groupId, status } of store.entries())
    if (status === "applied" && groupId && groups.has(groupId)) await discardOthers(store, live, log, runId);
  const sweep = async (): Promise<void> => sandboxes().sweep(new Set(unfinished), inTime());
  await sweep().catch(warn("The sandboxes"));
}

/** Brings a run that the last daemon left unfinished to a state that the user can go on from. */
async function recoverRun(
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
    store.move(runId, "apply-error", { error: APPLY_UNDONE, appliedTurn: undefined, appliedPart: undefined });
    store.announceState(runId);
  } else if (checks?.some((check) => check.status === "running")) {
    store.update(runId, {
      checks: checks.map((check) => (check.status === "running" ? { ...check, status: "canceled" } : check)),
    });
  }
  // An old run expires at once, and would take the same sandbox's files at the same time.
  await run.sandbox.removeIfStale(signal).finally(() => run.expireLater());
}
