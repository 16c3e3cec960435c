import { onAbort } from "../../util/async.js";

/** A session waits in calls that time out, so a request may come between two. Later it would only surprise. */
const KEPT_MS = 10 * 60_000;
const MAX_KEPT = 20;

/** Gives each item to one taker, once, in order. */
export class Mailbox<Item> {
  readonly #takers = new Set<(item?: Item) => void>();
  readonly #onTakersChange: () => void;
  #kept: { item: Item; at: number }[] = [];

  constructor(onTakersChange: () => void) {
    this.#onTakersChange = onTakersChange;
  }

  get hasTaker(): boolean {
    return this.#takers.size > 0;
  }

  put(item: Item): void {
    const [taker] = this.#takers;
    if (taker) taker(item);
    else this.#kept = [...this.#kept, { item, at: Date.now() }].slice(-MAX_KEPT);
  }

  /** Undefined after the time, an abort or `close`. */
  async take(timeoutMs: number, signal?: AbortSignal): Promise<Item | undefined> {
    if (signal?.aborted) return undefined;
    this.#kept = this.#kept.filter(({ at }) => Date.now() - at < KEPT_MS);
    if (this.#kept.length > 0) return this.#kept.shift()?.item;

    return new Promise((resolve) => {
      const taker = (item?: Item): void => {
        clearTimeout(timer);
        unsubscribe();
        this.#takers.delete(taker);
        this.#onTakersChange();
        resolve(item);
      };
      const timer = setTimeout(taker, timeoutMs);
      const unsubscribe = onAbort(signal, () => taker());
      this.#takers.add(taker);
      this.#onTakersChange();
    });
  }

  close(): void {
    for (const taker of this.#takers) taker();
  }
}
