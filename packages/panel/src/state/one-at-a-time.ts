import { isConnectionError } from "../daemon/errors.js";
import { reportFailure } from "./failure.js";

export interface SerialTask {
  (): Promise<void>;
  isRunning: boolean;
}

/**
 * Never lets `task` overlap itself, so an older answer cannot overwrite a newer one. Any number of calls
 * during a run cause one more. A lost connection is not reported, because everything reloads on reconnect.
 */
export function oneAtATime(task: () => Promise<void>): SerialTask {
  let isWanted = false;
  let finished = Promise.resolve();

  const drain = async (): Promise<void> => {
    call.isRunning = true;
    while (isWanted) {
      isWanted = false;
      await task().catch((error: unknown) => isConnectionError(error) || reportFailure(error));
    }
    call.isRunning = false;
  };
  const call = (): Promise<void> => {
    isWanted = true;
    if (!call.isRunning) finished = drain();
    return finished;
  };
  call.isRunning = false;
  return call;
}
