import type { PageError } from "@clicksmith/protocol";

/** An error in a render loop repeats without end. */
const REPEAT_AFTER_MS = 1000;

export function watchErrors(report: (error: PageError) => void, signal: AbortSignal): void {
  let last = { message: "", at: 0 };

  function hear(cause: unknown, at: number): void {
    const message = String(cause);
    if (message === last.message && at - last.at < REPEAT_AFTER_MS) return;
    last = { message, at };
    report({ message, stack: cause instanceof Error ? cause.stack : undefined });
  }

  addEventListener("error", (event) => hear(event.error ?? event.message, event.timeStamp), { signal });
  addEventListener("unhandledrejection", (event) => hear(event.reason, event.timeStamp), { signal });
}
