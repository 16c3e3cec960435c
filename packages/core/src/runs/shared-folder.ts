import { ClickSmithError, isWorking, type Run } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { rulesOf } from "../sandbox/isolation.js";
import { acquire } from "../util/async.js";
import type { RunStore } from "./run-store.js";

/** Starts, one at a time, each turn that works in the user's own files or in an earlier run's folder. */
export class SharedFolder {
  readonly #store: RunStore;
  readonly #starts = pLimit(1);

  constructor(store: RunStore) {
    this.#store = store;
  }

  async enter<Result>(
    kind: Pick<Run, "isolation">,
    reusesFolder: boolean,
    signal: AbortSignal,
    begin: () => Promise<Result>,
  ): Promise<Result> {
    const { editsMainTree } = rulesOf(kind);
    if (!editsMainTree && !reusesFolder) return begin();
    const release = await acquire(this.#starts, signal);
    try {
      const other =
        editsMainTree && this.#store.some((run) => rulesOf(run).editsMainTree && isWorking(run.status));
      if (!other) return await begin();
      throw new ClickSmithError(
        "INPLACE_BUSY",
        `Run ${other.runId} is working in your files. Wait for it, cancel it, or use a worktree.`,
      );
    } finally {
      release();
    }
  }
}
