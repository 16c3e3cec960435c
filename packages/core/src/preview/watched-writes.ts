import path from "node:path";
import type { AppServer } from "@clicksmith/protocol";
import { within } from "../util/async.js";
import { lstat } from "../util/files.js";
import type { Mirror, Write } from "./mirror.js";
import { reportWatchEvents, reportWrites } from "./request-page.js";

/** A run's code may have hung the server. */
const NOTICE_MS = 5000;

/**
 * Writes under a running server so that it misses nothing. A watcher that is busy while a folder goes and comes back
 * keeps watching the deleted one. Vite is told of each write. Other servers get time to notice that the folder went.
 */
export class WatchedWrites {
  readonly #isVite: boolean;
  #noticed: Promise<unknown> = Promise.resolve();

  constructor({ framework }: AppServer) {
    this.#isVite = framework === "vite";
  }

  async write(mirror: Mirror, writes: Write[], serverUrl: string): Promise<void> {
    const hasNoFolder = (file: string): boolean => !lstat(path.dirname(file));
    if (writes.some(({ path: name, file }) => file && hasNoFolder(path.join(mirror.root, name))))
      await within(NOTICE_MS, this.#noticed, () => {});

    const since = Date.now();
    const events = mirror.write(writes);
    if (this.#isVite) return void reportWatchEvents(serverUrl, { events, since });
    const files = events.map(({ file }) => file).filter(hasNoFolder);
    if (files.length > 0) this.#noticed = reportWrites(serverUrl, { files, since });
  }
}
