import type { LimitFunction } from "p-limit";

export interface Deferred<T> {
  promise: Promise<T>;
  resolve: (value: T) => void;
  reject: (error: unknown) => void;
}

export function deferred<T>(): Deferred<T> {
  let settle!: Omit<Deferred<T>, "promise">;
  const promise = new Promise<T>((resolve, reject) => {
    settle = { resolve, reject };
  });
  return { promise, ...settle };
}

/** Settles like `work`, or with what `late` returns or throws once `ms` have passed. */
export async function within<T, Late>(ms: number, work: Promise<T>, late: () => Late): Promise<T | Late> {
  const expired = deferred<void>();
  const timer = setTimeout(expired.resolve, ms);
  try {
    return await Promise.race([work, expired.promise.then(late)]);
  } finally {
    clearTimeout(timer);
  }
}

const SLICE_MS = 4;

/** Walks items whose handling is synchronous, and lets the daemon answer other requests in between. */
export async function* paced<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<Item> {
  let sliceEnd = performance.now() + SLICE_MS;
  for await (const item of items) {
    yield item;
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setImmediate(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Like `Promise.all`, but it rejects only once all have settled, so that clean-up never races a write. */
export async function allDone<Work extends readonly unknown[] | []>(
  work: Work,
): Promise<{ -readonly [Key in keyof Work]: Awaited<Work[Key]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** A signal that aborts `ms` after `signal` does, for clean-up that should get a chance to finish. */
export function afterGrace(signal: AbortSignal, ms: number): AbortSignal {
  const late = new AbortController();
  onAbort(signal, () => setTimeout(() => late.abort(signal.reason), ms).unref());
  return late.signal;
}

/** Calls `listener` when `signal` aborts, or at once if it has. It returns the function that unsubscribes. */
export function onAbort(signal: AbortSignal | undefined, listener: () => unknown): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}

/** Stops waiting for `work` when `signal` aborts. The work itself goes on. */
export async function untilAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  const aborted = deferred<never>();
  const unsubscribe = onAbort(signal, () => aborted.reject(signal?.reason));
  return Promise.race([aborted.promise, work]).finally(unsubscribe);
}

/** Waits for a place in `limit`, and gives the function that frees it. An abort ends the wait. */
export async function acquire(limit: LimitFunction, signal: AbortSignal | undefined): Promise<() => void> {
  const [entered, left] = [deferred<void>(), deferred<void>()];
  void limit(() => {
    entered.resolve();
    return left.promise;
  });
  await untilAborted(entered.promise, signal).catch((error) => {
    left.resolve();
    throw error;
  });
  return left.resolve;
}
