import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The clock that dates files lags the real one by up to this much. */
export const CLOCK_TICK_MS = 15;

/**
 * Git compares times by the second, so it reads again every file from the second in which its index was written.
 * If that second passes with the files untouched, a later time on the index is true and saves that reading.
 * Abort before anything may touch the files. It gives whether the indexes were settled.
 */
export async function settleIndexes(
  [index, ...copies]: [string, ...string[]],
  signal: AbortSignal,
): Promise<boolean> {
  const second = Math.floor(fs.statSync(index).mtimeMs / 1000) + 1;
  const wait = Math.max(0, Math.min(1000, second * 1000 - Date.now())) + CLOCK_TICK_MS;
  await sleep(wait, undefined, { signal });

  // A network file system has a clock of its own.
  const clock = `${index}-clock`;
  fs.writeFileSync(clock, "now");
  if (fs.statSync(clock).mtimeMs < second * 1000) return false;
  for (const file of [index, ...copies]) fs.utimesSync(file, second, second);
  return true;
}
