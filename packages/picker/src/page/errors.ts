import type { PageError } from "@clicksmith/protocol";

/** An error in a render loop repeats without end. */
const REPEAT_AFTER_MS = 1000;

/** Gives its listener too, for the events that came before it. */
export function watchErrors(
  report: (error: PageError) => void,
  signal: AbortSignal,
): (event: unknown) => void {
  let last = { message: "", at: 0 };

  function hear(event: unknown): void {
    const { error, reason, message: text, timeStamp: at } = event as ErrorEvent & PromiseRejectionEvent;
    const cause: unknown = error ?? text ?? reason;
    const message = String(cause);
    if (message === last.message && at - last.at < REPEAT_AFTER_MS) return;
    last = { message, at };
    report({ message, stack: cause instanceof Error ? cause.stack : undefined });
  }

  for (const type of ["error", "unhandledrejection"]) addEventListener(type, hear, { signal });
  return hear;
}
