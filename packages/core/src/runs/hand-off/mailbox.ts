import { onAbort } from "../../util/async.js";

/** A session waits in calls that time out, so a request may come between two. Later it would only surprise. */
const KEPT_MS = 10 * 60_000;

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

  /** How many items wait for a taker. */
  get size(): number {
    this.#kept = this.#kept.filter(({ at }) => Date.now() - at < KEPT_MS);
    return this.#kept.length;
  }

  put(item: Item): void {
    const [taker] = this.#takers;
    if (taker) taker(item);
    else this.#kept.push({ item, at: Date.now() });
  }

  /** Undefined after the time, an abort or `close`. */
  async take(timeoutMs: number, signal?: AbortSignal): Promise<Item | undefined> {
    if (signal?.aborted) return undefined;
    if (this.size > 0) return this.#kept.shift()?.item;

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
