import type { Run } from "@clicksmith/protocol";
import { isWorking, latestChecks } from "@clicksmith/protocol/lite";
import type { ReconnectingSocket } from "../socket/connection.js";
import { acrossBreaks } from "./across-breaks.js";

/** Reads a run again whenever `connection`, which must hear it, tells of a change, until `isDone` holds. */
export async function untilDone(
  connection: ReconnectingSocket,
  runId: string,
  getRun: () => Promise<Run>,
  isDone: (run: Run) => boolean,
  signal: AbortSignal,
): Promise<Run> {
  let wake = (): void => {};
  const stop = connection.listen((frame) => {
    const isNews = "runId" in frame ? frame.runId === runId && frame.type !== "agent-log" : false;
    if (isNews || frame.type === "connection") wake();
  });
  signal.addEventListener("abort", () => wake());
  try {
    for (;;) {
      signal.throwIfAborted();
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const run = await acrossBreaks(connection, signal, async () => {
        await connection.link();
        return getRun();
      });
      if (isDone(run)) return run;
      await changed;
    }
  } finally {
    stop();
  }
}

export function isAtRest({ status }: Run): boolean {
  return !isWorking(status) && status !== "applying";
}

export function isChecked(run: Run): boolean {
  return isAtRest(run) && latestChecks(run).every(({ status }) => status !== "running");
}
