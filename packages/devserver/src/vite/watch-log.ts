import fs from "node:fs";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { WatchEvents } from "@clicksmith/protocol/lite";
import type { FSWatcher } from "vite";

/** Long enough for an event that is only late, since a second one could reload the page twice. */
const LATE_MS = 1500;

/** What Vite's watcher has reported, and when. */
export class WatchLog {
  readonly #watcher: FSWatcher;
  readonly #times = new Map<string, Record<string, number>>();
  #isEmitting = false;

  constructor(watcher: FSWatcher) {
    this.#watcher = watcher;
    watcher.on("all", (event, file) => {
      if (!this.#isEmitting) this.#times.set(file, { ...this.#times.get(file), [event]: Date.now() });
    });
  }

  hasNoticed(file: string, since: number): boolean {
    return Object.values(this.#times.get(file) ?? {}).some((time) => time >= since);
  }

  /**
   * Chokidar takes a file that is deleted and soon written again for a changed one, which a router does not look at.
   * If it was busy in between, it goes on watching the deleted file, and misses every later write.
   */
  async emitMissed({ events, since }: WatchEvents): Promise<void> {
    await sleep(LATE_MS);
    // Timers run before the events that waited while the process was busy.
    await nextTurn();
    for (const { event, file } of events) {
      const isNoticed =
        event === "change" ? this.hasNoticed(file, since) : (this.#times.get(file)?.[event] ?? 0) >= since;
      const isOvertaken = fs.existsSync(file) === (event === "unlink");
      if (!isNoticed && !isOvertaken) this.#emit(event, file);
    }
  }

  #emit(event: WatchEvents["events"][number]["event"], file: string): void {
    this.#isEmitting = true;
    try {
      this.#watcher.emit(event, file);
      this.#watcher.emit("all", event, file);
    } finally {
      this.#isEmitting = false;
    }
  }
}
