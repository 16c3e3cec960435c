export interface Deferred<T> {
  promise: Promise<T>;
  resolve: (value: T) => void;
}

export function deferred<T>(): Deferred<T> {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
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

/** Like `Promise.all`, but a failure waits for the rest, so that nothing still writes when clean-up begins. */
export async function allDone<Work extends readonly unknown[] | []>(
  work: Work,
): Promise<{ -readonly [Key in keyof Work]: Awaited<Work[Key]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
