let last = 0;

export function now(): string {
  return new Date().toISOString();
}

/** Like `now`, but never the same twice, so that "newest first" has one answer. */
export function creationTime(): string {
  last = Math.max(last + 1, Date.now());
  return new Date(last).toISOString();
}
