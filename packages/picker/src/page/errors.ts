import type { PageError } from "@clicksmith/protocol";

/** The same error is reported at most this often, because a render loop repeats it forever. */
const REPEAT_AFTER_MS = 1000;

/** Reports uncaught errors. Returns the listener, so that errors from before the picker loaded can be replayed. */
export function watchErrors(
  report: (error: PageError) => void,
  signal: AbortSignal,
): (event: unknown) => void {
  let last = { message: "", at: 0 };

  function onError(event: unknown): void {
    const { error, reason, message: text, timeStamp: at } = event as ErrorEvent & PromiseRejectionEvent;
    const cause: unknown = error ?? text ?? reason;
    const message = String(cause);
    if (message === last.message && at - last.at < REPEAT_AFTER_MS) return;
    last = { message, at };
    report({ message, stack: cause instanceof Error ? cause.stack : undefined });
  }

  for (const type of ["error", "unhandledrejection"]) addEventListener(type, onError, { signal });
  return onError;
}
