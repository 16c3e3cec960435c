import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryPath } from "../git/temporary-paths.js";
import { removeTree } from "../platform/file-trees.js";
import { lstat } from "../util/files.js";
import type { Logger } from "../util/log.js";

const ANSWER_MS = 30;

/** Starting a process holds up the event loop, so clean-up lets the answer that is on its way go first. */
export const afterAnswer = (): Promise<void> => sleep(ANSWER_MS);

/** Deletes folders in the background. */
export class Trash {
  readonly #folder: string;
  readonly #log: Logger;
  readonly #waiting: string[] = [];
  readonly #work = new Set<Promise<unknown>>();

  constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Frees a path now, and deletes what was there later. A link is deleted and not followed. */
  discard(file: string): void {
    if (!lstat(file)) return;
    this.#waiting.push(moveAside(file, this.#folder));
    if (this.#waiting.length === 1)
      this.track(afterAnswer().then(() => removeTree(...this.#waiting.splice(0))));
  }

  /** Makes `finish` wait for other clean-up too. */
  track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error) => this.#log.warn("Could not clean up after a sandbox.", error))
      .then(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  async finish(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }
}

/** Renames something to a temporary path in `folder` or, if that is on another file system, in its own folder. */
export function moveAside(file: string, folder: string): string {
  const aside = temporaryPath(folder);
  try {
    fs.renameSync(file, aside);
    return aside;
  } catch (error) {
    if (folder === path.dirname(file)) throw error;
    return moveAside(file, path.dirname(file));
  }
}
