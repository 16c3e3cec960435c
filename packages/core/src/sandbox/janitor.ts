import fs from "node:fs";
import { scratchPath } from "../git/scratch.js";
import type { Logger } from "../log.js";
import { removeTree } from "../process/remove-tree.js";
import { errorCode } from "../store/files.js";

/** Does the slow work that no answer waits for. */
export class Janitor {
  readonly #folder: string;
  readonly #log: Logger;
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
    this.later(removeTree(trash));
  }

  async finish(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }
}
