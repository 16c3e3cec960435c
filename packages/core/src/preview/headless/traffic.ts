import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { failedRequest, type PreviewError } from "@clicksmith/protocol";

const MAX_LISTED = 20;
/** The browser asks for these by itself, and so does our own script. */
const NOT_THE_PAGES = /^\/favicon\.ico$|\.map$|^\/__nextjs_|^\/\.well-known\//;

export interface ServerError {
  error: PreviewError;
  /** What was asked for: the document, a script or stylesheet, or anything else. */
  purpose: "page" | "code" | "data";
}

/** What became of the requests of one load of a page. */
export class Traffic {
  /** Of the document. */
  status = 0;
  /** Whether the second server was asked for anything, and whether it broke off an answer. */
  hasReachedCopy = false;
  hasLostCopy = false;
  readonly held = new Set<string>();
  readonly failed = new Set<string>();
  /** The app's own requests that its server could not answer, by their entry in `failed`. Its output may say why. */
  readonly serverErrors = new Map<string, ServerError>();
  /** A hash of each of the app's images, by URL. */
  readonly images = new Map<string, string>();
  readonly #origin: string;

  constructor(origin: string) {
    this.#origin = origin;
  }

  hold(method: string, url: URL): void {
    if (this.held.size < MAX_LISTED) this.held.add(`${method} ${this.#nameOf(url)}`);
  }

  fail(method: string, url: URL, cause: number | string, purpose: ServerError["purpose"] = "data"): void {
    if (NOT_THE_PAGES.test(url.pathname) || this.failed.size >= MAX_LISTED) return;
    const request = `${method} ${this.#nameOf(url)}`;
    const entry = `${request}: ${cause}`;
    this.failed.add(entry);
    if (url.origin === this.#origin && cause === 500)
      this.serverErrors.set(entry, { error: failedRequest(request), purpose });
  }

  hashImage(url: URL, body: IncomingMessage): void {
    const hash = createHash("sha1");
    body.on("data", (chunk: Buffer) => hash.update(chunk));
    body.on("end", () => this.images.set(url.href, hash.digest("hex")));
  }

  /** With no query, which may hold a secret. */
  #nameOf({ origin, pathname }: URL): string {
    return (origin === this.#origin ? pathname : origin + pathname).slice(0, 300);
  }
}
