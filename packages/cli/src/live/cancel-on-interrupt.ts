import { setTimeout as sleep } from "node:timers/promises";
import type { DaemonClient } from "@clicksmith/client";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const RETRY_MS = 100;

/** Waits for an apply or a revert. Ctrl-C cancels it in the daemon, which would otherwise commit after we have left. */
export async function cancelOnInterrupt<Value>(
  client: DaemonClient,
  runId: string,
  work: Promise<Value>,
): Promise<Value> {
  let isPending = true;
  const cancel = async (): Promise<void> => {
    // The cancel is refused if it overtakes the request that it is meant for.
    while (isPending && !(await client.cancel(runId).catch(() => undefined))) await sleep(RETRY_MS);
  };
  const onSignal = (): void => void cancel();
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    return await work;
  } finally {
    isPending = false;
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
