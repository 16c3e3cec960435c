// What the daemon and the code in a second server must agree on.
import type { PreviewError } from "./shapes/preview.js";

/**
 * The port of the Vite that runs beside a backend's second server. Both ends derive it from that server's port.
 * It is below the range from which systems hand out free ports.
 */
export function companionPortOf(previewPort: number): number {
  return 10_000 + (previewPort % 20_000);
}

/** A second server answers a POST of `Written` here with 204, once it no longer serves the files' old content. */
export const WRITTEN_PATH = "/__clicksmith/written";

export interface Written {
  /** Absolute. */
  files: string[];
  /** When the writing began, in milliseconds since 1970. */
  since: number;
}

/** A second Vite takes a POST of `WatchEvents` here, and makes up for those that its watcher misses. */
export const WATCH_EVENTS_PATH = "/__clicksmith/watch-events";

export interface WatchEvents extends Pick<Written, "since"> {
  events: { event: "add" | "change" | "unlink"; file: string }[];
}

/** A request header that tells a gateway not to edit the response. No page of another site can send it unasked. */
export const SKIP_HEADER = "x-clicksmith";

/** `request` is a method and a path. It has no query, which may hold a secret. */
export function failedRequest(request: string): PreviewError {
  return { kind: "request", message: `${request} was answered with status 500.` };
}
