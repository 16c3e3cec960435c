import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { BuildNews } from "./dialect.js";

const QUIET_MS = 1000;
/** A server says nothing of a file that no page uses. */
const NOTICE_MS = 5000;

/** Knows when the tabs have taken the last hot update. Until then they must stay on the server that sent it. */
export class Activity {
  #lastAt = 0;
  #unnoticedSince = 0;
  #loading = 0;
  #isBuilding = false;

  noteWrite(): void {
    this.#unnoticedSince = Date.now();
  }

  noteSecond({ isBuilding = this.#isBuilding }: BuildNews): void {
    this.#isBuilding = isBuilding;
    this.#unnoticedSince = 0;
    this.touch();
  }

  touch(): void {
    this.#lastAt = Date.now();
  }

  /** Only requests for code count, since an app may poll without end. */
  noteRequest({ url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const isCode = /^(?:document|script|style)$/.test(String(headers["sec-fetch-dest"]));
    if (!isCode && !headers.rsc && !/\/_next\/static\/|[?&]t=\d/.test(url)) return;
    this.#loading++;
    response.once("close", () => {
      this.#loading--;
      this.touch();
    });
  }

  get isQuiet(): boolean {
    const now = Date.now();
    const isBusy = this.#isBuilding || this.#loading > 0;
    return !isBusy && now - this.#lastAt > QUIET_MS && now - this.#unnoticedSince > NOTICE_MS;
  }

  async untilQuiet(signal: AbortSignal): Promise<void> {
    // A build may never report its end, as when its tab has closed.
    const deadline = Date.now() + 60_000;
    while (!this.isQuiet && !signal.aborted && Date.now() < deadline)
      await sleep(100, undefined, { ref: false });
  }
}
