import type { DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";

/** The run once its checks have ended, or as it is when the user presses Ctrl-C. */
export async function afterChecks(client: DaemonClient, { runId }: Run): Promise<Run> {
  const skipped = new AbortController();
  const { signal } = skipped;
  const skip = (): void => skipped.abort();
  process.once("SIGINT", skip);
  try {
    return await client.waitForRun(runId, { checks: true, timeout: Number.POSITIVE_INFINITY, signal });
  } catch (error) {
    if (signal.aborted) return client.getRun(runId);
    throw error;
  } finally {
    process.off("SIGINT", skip);
  }
}
