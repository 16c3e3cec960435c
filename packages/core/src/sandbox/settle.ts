import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Slot } from "./slot.js";

/** The clock that stamps files lags the real one by a tick. */
const TICK_MS = 15;

/**
 * Git compares times by the second, so it reads again every file from the second in which its index was
 * written. Once that second has passed with the files untouched, a later time on the index says the same as
 * reading them would. Abort before anything may touch them. It gives whether it settled.
 */
export async function settleIndex(slot: Slot, signal: AbortSignal): Promise<boolean> {
  const second = Math.floor(fs.statSync(slot.index).mtimeMs / 1000) + 1;
  const wait = Math.max(0, Math.min(1000, second * 1000 - Date.now())) + TICK_MS;
  await setTimeout(wait, undefined, { signal }).catch(() => {});
  if (signal.aborted) return false;

  // A network file system has a clock of its own.
  const clock = path.join(slot.folder, "clock");
  fs.writeFileSync(clock, "now");
  if (fs.statSync(clock).mtimeMs < second * 1000) return false;
  for (const index of [slot.index, slot.pristine]) fs.utimesSync(index, second, second);
  return true;
}
