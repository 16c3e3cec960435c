import type { Run } from "@clicksmith/protocol";
import { isWorking } from "@clicksmith/protocol/lite";
import type { Connection } from "../socket/connection.js";
import { acrossBreaks } from "./across-breaks.js";

/** Reads a run again whenever `connection`, which must hear it, tells of a change, until the run is at rest. */
export async function untilAtRest(
  connection: Connection,
  runId: string,
  getRun: () => Promise<Run>,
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
      if (isAtRest(run)) return run;
      await changed;
    }
  } finally {
    stop();
  }
}

export function isAtRest({ status }: Run): boolean {
  return !isWorking(status) && status !== "applying";
}
