import type { CDPSession } from "puppeteer-core";

/** A request for data that takes longer is taken for a long poll. */
const DATA_MS = 8000;

/** The requests that a page is waiting for. */
export class OpenRequests {
  /** When the last one began or ended. */
  changedAt = 0;
  /** When the last of the app's own code came. */
  codeAt = 0;
  /** When each stops counting. */
  readonly #deadlines = new Map<unknown, number>();

  get isIdle(): boolean {
    return [...this.#deadlines.values()].every((deadline) => deadline < Date.now());
  }

  /** A dev server may take minutes to compile the app's own code. */
  begin(id: unknown, isOwnCode: boolean): void {
    this.changedAt = Date.now();
    this.#deadlines.set(id, isOwnCode ? Number.POSITIVE_INFINITY : this.changedAt + DATA_MS);
  }

  end(id: unknown): void {
    if (this.#deadlines.get(id) === Number.POSITIVE_INFINITY) this.codeAt = Date.now();
    if (this.#deadlines.delete(id)) this.changedAt = Date.now();
  }

  /**
   * Also counts a request from when the page makes it. On a busy machine it reaches the proxy much later, and one
   * that the cache answers never does.
   */
  async watch(session: CDPSession): Promise<void> {
    // A worker's script has no loader, and its end is not reported here.
    session.on(
      "Network.requestWillBeSent",
      ({ requestId, loaderId }) => loaderId && this.begin(requestId, false),
    );
    // A body that the page leaves unread never finishes.
    session.on("Network.responseReceived", ({ requestId, type }) => type === "Script" || this.end(requestId));
    session.on("Network.loadingFinished", ({ requestId }) => this.end(requestId));
    session.on("Network.loadingFailed", ({ requestId }) => this.end(requestId));
    session.on("Runtime.executionContextsCleared", () => {
      for (const id of this.#deadlines.keys()) if (typeof id === "string") this.end(id);
    });
    await session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  }
}
