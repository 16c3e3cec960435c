import { ClickSmithError } from "@clicksmith/protocol/lite";

/** Milliseconds, or those and a signal. `Infinity` waits for as long as it takes. */
export type WaitOptions = number | { timeout?: number; signal?: AbortSignal };

/** A timer fires at once when it is set for longer. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Gives up on `work` at the timeout, saying `what` it waited for. The signal that `work` gets ends with the wait. */
export async function withDeadline<Result>(
  what: string,
  options: WaitOptions,
  defaultTimeout: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { timeout = defaultTimeout, signal } = typeof options === "number" ? { timeout: options } : options;
  signal?.throwIfAborted();
  const wait = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    wait.signal.addEventListener("abort", () => reject(wait.signal.reason));
  });
  signal?.addEventListener("abort", () => wait.abort(signal.reason), { signal: wait.signal });
  const expire = (): void =>
    wait.abort(new ClickSmithError("TIMEOUT", `Waited ${timeout} ms for ${what}. Pass a longer timeout.`));
  const timer = timeout <= LONGEST_TIMER ? setTimeout(expire, timeout) : undefined;
  try {
    return await Promise.race([ended, work(wait.signal)]);
  } finally {
    clearTimeout(timer);
    wait.abort();
  }
}
