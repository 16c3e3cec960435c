import { reportFailure } from "../state/failure.js";
import { isConnectionError } from "./errors.js";

export interface Task {
  (): Promise<void>;
  isRunning: boolean;
}

/**
 * Never lets `task` overlap itself, so an older answer cannot overwrite a newer one. Any number of calls
 * during a run cause one more. A lost connection is no failure: everything is loaded again when it is back.
 */
export function oneAtATime(task: () => Promise<void>): Task {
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
