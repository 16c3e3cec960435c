import type { PageError } from "@clicksmith/protocol";

/** The same error is reported at most this often, because a render loop repeats it forever. */
const REPEAT_AFTER_MS = 1000;
/** A flip's hot update runs before the badge changes sides. */
const BADGE_LAG_MS = 250;
/** In the tab's storage, since a flip may reload the page. */
const OWN_ERRORS = "clicksmith:own-errors";
const MAX_OWN_ERRORS = 20;

interface ErrorWatch {
  /** Finds a stack's frames in the user's files. */
  place(stack: string | undefined): Promise<Omit<PageError, "message">>;
  showsAfter(): boolean;
  report(error: PageError): void;
}

/** Reports a preview's errors. Returns the listener, so that errors from before the picker loaded can be replayed. */
export function watchErrors(watch: ErrorWatch, signal: AbortSignal): (event: unknown) => void {
  let last = { message: "", at: 0, isAfter: false };

  function onError(event: unknown): void {
    const { error, reason, message: text, timeStamp: at } = event as ErrorEvent & PromiseRejectionEvent;
    const cause: unknown = error ?? text ?? reason;
    setTimeout(() => note(String(cause), cause instanceof Error ? cause.stack : undefined, at), BADGE_LAG_MS);
  }

  function note(message: string, stack: string | undefined, at: number): void {
    const isAfter = watch.showsAfter();
    if (message === last.message && isAfter === last.isAfter && at - last.at < REPEAT_AFTER_MS) return;
    last = { message, at, isAfter };
    const alsoBefore = ownErrors(isAfter ? undefined : message).includes(message) || undefined;
    if (!isAfter) return;
    void watch
      .place(stack)
      .catch(() => ({ stack }))
      .then((place) => watch.report({ message, ...place, alsoBefore }));
  }

  for (const type of ["error", "unhandledrejection"]) addEventListener(type, onError, { signal });
  return onError;
}

/** What the page has thrown with the user's own files. */
function ownErrors(added: string | undefined): string[] {
  try {
    const known = JSON.parse(sessionStorage.getItem(OWN_ERRORS) ?? "[]") as string[];
    if (added !== undefined && !known.includes(added))
      sessionStorage.setItem(OWN_ERRORS, JSON.stringify([...known, added].slice(-MAX_OWN_ERRORS)));
    return known;
  } catch {
    return [];
  }
}
