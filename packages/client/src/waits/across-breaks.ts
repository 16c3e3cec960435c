import { ClickSmithError } from "@clicksmith/protocol/lite";
import type { ReconnectingSocket } from "../socket/connection.js";

/** Long enough for a restart, and short enough that a daemon that is gone is reported as gone. */
const GRACE_MS = 5000;

/** Repeats a read that a broken socket cut short, once the connection is back. */
export async function acrossBreaks<Result>(
  connection: ReconnectingSocket,
  signal: AbortSignal,
  read: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      const broke =
        error instanceof ClickSmithError && /^(DISCONNECTED|NO_DAEMON|DAEMON_CLOSING)$/.test(error.code);
      if (!broke || !(await comesBack(connection, signal))) throw error;
    }
  }
}

function comesBack(connection: ReconnectingSocket, signal: AbortSignal): Promise<boolean> | boolean {
  if (connection.state === "new" || connection.state === "closed" || signal.aborted) return false;
  return new Promise((resolve) => {
    const finish = (isBack: boolean): void => {
      clearTimeout(timer);
      stop();
      signal.removeEventListener("abort", giveUp);
      resolve(isBack);
    };
    const giveUp = (): void => finish(false);
    const timer = setTimeout(() => finish(connection.state === "open"), GRACE_MS);
    const stop = connection.listen((frame) => {
      if (frame.type === "connection" && frame.state !== "lost") finish(frame.state === "restored");
    });
    signal.addEventListener("abort", giveUp);
  });
}
