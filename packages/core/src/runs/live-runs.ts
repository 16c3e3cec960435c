import { ClickSmithError } from "@clicksmith/protocol";
import { onAbort } from "../util/async.js";
import { daemonClosing } from "../util/closing.js";
import type { Run } from "./run.js";
import { isFinished, type RunStore } from "./run-store.js";
import { noSuchRun } from "./transitions.js";

/** The runs that this daemon is working on, until they are finished or it closes. */
export class LiveRuns {
  readonly #store: RunStore;
  readonly #create: (runId: string) => Run;
  readonly #runs = new Map<string, Run>();
  readonly #closing = new AbortController();

  constructor(store: RunStore, create: (runId: string) => Run) {
    this.#store = store;
    this.#create = create;
  }

  get(runId: string): Run {
    if (!this.#store.entry(runId)) throw noSuchRun(runId);
    const run = this.#runs.get(runId) ?? this.#create(runId);
    this.#runs.set(runId, run);
    return run;
  }

  /** Does an operation once those before it on that run have ended. */
  async exclusive<Result>(
    runId: string,
    work: (run: Run, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const run = this.get(runId);
    this.#closing.signal.throwIfAborted();
    return run
      .exclusive((signal) => work(run, signal))
      .finally(() => {
        const status = this.#store.entry(runId)?.status;
        if (status && isFinished(status) && !run.hasOperations) this.#runs.delete(runId);
      });
  }

  /** There is no run to cancel yet, so a filter that blocks the checkout is ended when the caller goes away. */
  async starting<Result>(
    callerGone: AbortSignal | undefined,
    start: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const stopping = new AbortController();
    const canceled = new ClickSmithError("CANCELED", "The caller went away, so no run was started.");
    const unsubscribe = [
      onAbort(callerGone, () => stopping.abort(canceled)),
      onAbort(this.#closing.signal, () => stopping.abort(daemonClosing())),
    ];
    try {
      return await start(stopping.signal);
    } finally {
      for (const each of unsubscribe) each();
    }
  }

  /** Interrupts the turns at work, and ends the operations under way with nothing changed. */
  async stopAll(): Promise<void> {
    this.#closing.abort(daemonClosing());
    const ends = [...this.#runs.values()].map(async (run) => {
      await run.stop(daemonClosing());
      await run.pause();
    });
    await Promise.all(ends);
  }
}
