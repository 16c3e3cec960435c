import type { DaemonClient } from "@clicksmith/client";
import type { Run } from "@clicksmith/protocol";
import { latestChecks } from "../views/run.js";

/** The run once its checks have ended, or as it is when the user presses Ctrl-C. */
export async function afterChecks(client: DaemonClient, run: Run): Promise<Run> {
  const isChecking = (each: Run): boolean => latestChecks(each).some(({ status }) => status === "running");
  if (!isChecking(run)) return run;

  let wake = (): void => {};
  let isSkipped = false;
  const skip = (): void => {
    isSkipped = true;
    wake();
  };
  const stop = client.on((event) => {
    if (event.type === "connection" || ("runId" in event && event.runId === run.runId)) wake();
  });
  process.once("SIGINT", skip);
  try {
    for (;;) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const latest = await client.getRun(run.runId);
      if (isSkipped || !isChecking(latest)) return latest;
      await changed;
    }
  } finally {
    process.off("SIGINT", skip);
    stop();
  }
}
