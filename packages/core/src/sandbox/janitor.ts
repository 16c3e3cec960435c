import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { scratchPath } from "../git/scratch.js";
import { removeTree } from "../platform/remove-tree.js";
import { errorCode } from "../util/files.js";
import type { Logger } from "../util/log.js";

const ANSWER_MS = 30;

/** Starting a process holds up the event loop, and the answer that is on its way should go first. */
export const afterAnswer = (): Promise<void> => setTimeout(ANSWER_MS);

/** Does the slow work that no answer waits for. */
export class Janitor {
  readonly #folder: string;
  readonly #log: Logger;
  readonly #trash: string[] = [];
  readonly #work = new Set<Promise<unknown>>();

  constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  later(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error) => this.#log.warn("Could not tidy up after a sandbox.", error))
      .then(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  /** Frees a path, and deletes what was there afterwards. A link is deleted and not followed. */
  async discard(file: string): Promise<void> {
    const trash = scratchPath(this.#folder);
    try {
      fs.renameSync(file, trash);
    } catch (error) {
      if (!["ENOENT", "ENOTDIR"].includes(errorCode(error))) await removeTree(file);
      return;
    }
    this.#trash.push(trash);
    if (this.#trash.length === 1) this.later(afterAnswer().then(() => removeTree(...this.#trash.splice(0))));
  }

  async finish(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }
}
