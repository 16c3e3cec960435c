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
