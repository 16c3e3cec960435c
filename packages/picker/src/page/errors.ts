import type { HeardError, PageMessage, Picker, RecentError } from "@clicksmith/protocol";
import { typedValuesIn } from "./text.js";

/** The same error is reported at most this often, because a render loop repeats it forever. */
const REPEAT_AFTER_MS = 1000;
/** A flip's hot update runs before the badge changes sides. */
const BADGE_LAG_MS = 250;
/** In the tab's storage, since a flip may reload the page. */
const OWN_ERRORS = "clicksmith:own-errors";
const MAX_ERRORS = 20;

interface ErrorWatch {
  describe(heard: HeardError, stack: string, typed: string[]): Promise<RecentError>;
  showsAfter(): boolean;
  /** Whether the panel listens. Until then no source map is read. */
  isHeard(): boolean;
  send(message: PageMessage): void;
}

export interface Errors {
  hear: Picker["hearError"];
  /** Tells the panel. Call it when that has loaded, and when the route or the preview's side has changed. */
  report: () => void;
}

interface Noted {
  heard: HeardError;
  /** What was thrown or logged, if that was more than text. Only these count against a preview. */
  thrown: string | undefined;
  at: number;
  route: string;
  isAfter: boolean;
  /** What the page's fields held, which a message may quote. */
  typed: string[];
  described: Promise<RecentError> | undefined;
  isReported?: boolean;
}

/** Keeps the page's latest errors for the panel, and reports those of a preview. */
export function watchErrors(watch: ErrorWatch, signal: AbortSignal): Errors {
  const recent = new Map<string, Noted>();
  let reporting = Promise.resolve();
  let hasListed = false;

  function hear(event: HeardError | { type: string }): void {
    // The browser raises this when it puts a layout off until the next frame. Nothing has failed.
    if ("message" in event && String(event.message).startsWith("ResizeObserver loop")) return;
    const heard = "kind" in event ? event : uncaught(event);
    const [route, at] = [location.pathname, Date.now()];
    setTimeout(() => note(heard, route, at), BADGE_LAG_MS);
  }

  function note(heard: HeardError, route: string, at: number): void {
    const [thrown, isAfter] = [thrownIn(heard), watch.showsAfter()];
    const key = `${isAfter} ${route} ${thrown ?? keyOf(heard)}`;
    const last = recent.get(key);
    if (last && at - last.at < REPEAT_AFTER_MS) return;
    // A page that polls would otherwise have its source maps read for ever.
    const described = last && stackOf(last.heard) === stackOf(heard) ? last.described : undefined;
    recent.delete(key);
    recent.set(key, { heard, thrown, at, route, isAfter, described, typed: typedValuesIn(document) });
    for (const old of [...recent.keys()].slice(0, -MAX_ERRORS)) recent.delete(old);
    if (thrown !== undefined && !isAfter) ownErrors(thrown);
    report();
  }

  function report(): void {
    if (watch.isHeard()) reporting = reporting.then(tell).catch(() => {});
  }

  async function tell(): Promise<void> {
    const errors: (RecentError & { at: number })[] = [];
    for (const noted of [...recent.values()].filter(({ isAfter }) => isAfter === watch.showsAfter())) {
      const { heard, thrown, typed, at } = noted;
      const error = await (noted.described ??= watch.describe(heard, stackOf(heard), typed));
      if (noted.route === location.pathname) errors.push({ ...error, at });
      if (!noted.isAfter || thrown === undefined || noted.isReported) continue;
      noted.isReported = true;
      const { file, line, stack } = error;
      // Without the words that a framework has logged around it.
      const { message } = await watch.describe({ kind: "uncaught", values: [thrown] }, "", typed);
      const alsoBefore = ownErrors().includes(thrown) || undefined;
      watch.send({
        type: "page-error",
        error: { message, file, line, stack, alsoBefore },
      });
    }
    // A panel that has just loaded knows of none.
    if (errors.length > 0 || hasListed) watch.send({ type: "recent-errors", errors });
    hasListed = errors.length > 0;
  }

  for (const type of ["error", "unhandledrejection"]) addEventListener(type, hear, { signal });
  return { hear, report };
}

function uncaught(event: object): HeardError {
  const { error, reason, message } = event as ErrorEvent & PromiseRejectionEvent;
  return { kind: "uncaught", values: [error ?? message ?? reason] };
}

/** A framework only logs what an error boundary has caught. */
function thrownIn(heard: HeardError): string | undefined {
  const error = errorIn(heard);
  return error ? String(error) : heard.kind === "uncaught" ? keyOf(heard) : undefined;
}

function stackOf(heard: HeardError): string {
  return errorIn(heard)?.stack ?? heard.stack ?? "";
}

function errorIn(heard: HeardError): Error | undefined {
  return heard.kind === "request" ? undefined : heard.values.find((value) => value instanceof Error);
}

function keyOf(heard: HeardError): string {
  if (heard.kind === "request") return `${heard.method} ${heard.url.split("?")[0]} ${heard.status}`;
  return heard.values.map((value) => (Object(value) === value ? "(an object)" : String(value))).join(" ");
}

/** What the page has thrown with the user's own files. */
function ownErrors(added?: string): string[] {
  try {
    const known = JSON.parse(sessionStorage.getItem(OWN_ERRORS) ?? "[]") as string[];
    if (added !== undefined && !known.includes(added))
      sessionStorage.setItem(OWN_ERRORS, JSON.stringify([...known, added].slice(-MAX_ERRORS)));
    return known;
  } catch {
    return [];
  }
}
