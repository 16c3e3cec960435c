import fs from "node:fs";
import { Readable } from "node:stream";
import {
  type Bundle,
  ClickSmithError,
  isWorking,
  LIMITS,
  type Output,
  type Parsed,
  type Run,
  type runOperations,
} from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Submission } from "../marks/sessions.js";
import type { Records } from "../storage/records.js";
import type { Handlers } from "../util/call.js";
import { bundleOf, nextTurn, sequelOf } from "./follow-up.js";
import { applyRun, revertRun } from "./landing.js";
import { LiveRun } from "./live-run.js";
import { LogStyle } from "./log-style.js";
import type { Foundations, Parts } from "./parts.js";
import { recoverRuns } from "./recover-runs.js";
import { keptTurnOf, RefExpiry } from "./ref-expiry.js";
import { RunStore } from "./run-store.js";
import { type RunRequest, startRun } from "./start-run.js";
import { assertCanBecome, noSuchRun } from "./transitions.js";
import { SHUTDOWN } from "./turn.js";
import { WarmStart } from "./warm-start.js";

type OneRun = { runId: string };

export class Runs implements Handlers<typeof runOperations> {
  readonly store: RunStore;
  readonly warmStart: WarmStart;
  readonly #refExpiry: RefExpiry;
  readonly #parts: Parts;
  readonly #live = new Map<string, LiveRun>();
  /** One at a time, whatever sets an agent to work in the user's own files or in an earlier run's folder. */
  readonly #sharedFolder = pLimit(1);

  constructor(foundations: Foundations) {
    const { context } = foundations;
    this.store = new RunStore(context);
    this.#parts = {
      ...foundations,
      store: this.store,
      logStyle: new LogStyle(context.config.root),
      slots: pLimit(LIMITS.workingRuns),
    };
    this.warmStart = new WarmStart(this.#parts);
    this.#refExpiry = new RefExpiry(context, this.store);
  }

  async load(records: Records): Promise<void> {
    await this.store.load(records);
    await recoverRuns(this.#parts, (runId) => this.#liveOf(runId));
    this.#refExpiry.start();
  }

  async close(): Promise<void> {
    this.#refExpiry.stop();
    const ends = [...this.#live.values()].map(async (live) => {
      await live.turn.stop(SHUTDOWN);
      await live.exclusive(() => live.rest());
    });
    await Promise.all([this.warmStart.close(), ...ends]);
    this.store.close();
  }

  onChange(listener: (run: Run) => void): () => void {
    return this.store.onChange(listener);
  }

  prepare({ execution }: Parsed<"prepare">): Output<"prepare"> {
    this.warmStart.prepare(execution);
    return {};
  }

  submit(input: Parsed<"submit">): Promise<Output<"submit">> {
    return this.#parts.sessions.submit(input.sessionId, input.elementIds, (submission) =>
      this.#startNew({ ...input, submission }),
    );
  }

  async run(input: Parsed<"run">): Promise<Output<"run">> {
    return this.#startNew({
      ...input,
      submission: await this.#parts.sessions.submission(input.app, input.elements ?? []),
    });
  }

  listRuns({ limit, cursor, prefix = "" }: Parsed<"listRuns">): Output<"listRuns"> {
    const all = this.store.entries();
    const start = cursor === undefined ? 0 : all.findIndex(({ runId }) => runId === cursor) + 1;
    if (cursor !== undefined && start === 0) throw noSuchRun(cursor);
    const rest = all.slice(start).filter(({ runId }) => runId.startsWith(prefix));
    const runs = rest.slice(0, limit).flatMap(({ runId }) => this.store.peek(runId) ?? []);
    return { runs, nextCursor: rest.length > limit ? rest[limit - 1]?.runId : undefined };
  }

  getRun({ runId }: OneRun): Run {
    return this.store.get(runId);
  }

  getBundle({ runId }: OneRun): Bundle {
    return bundleOf(this.#parts, this.store.get(runId).runId);
  }

  getPlan({ runId }: OneRun): Readable {
    return this.#stream(runId, "plan");
  }

  getLog({ runId }: OneRun): Readable {
    return this.#stream(runId, "log");
  }

  getDiff({ runId, turn }: Parsed<"getDiff">): Readable | Promise<Readable> {
    const run = this.store.get(runId);
    const last = run.turns.at(-1)?.turn;
    const wanted = turn ?? run.appliedTurn ?? last;
    // With diff.patch deleted the change can still be applied, so it must not look empty.
    const isStored = wanted === last && fs.existsSync(this.store.filesOf(runId).diff);
    if (wanted === undefined || isStored) return this.#stream(runId, "diff");
    return this.#parts.sandboxes.patchOf(keptTurnOf(run, wanted));
  }

  async apply({ runId, ...options }: Parsed<"apply">): Promise<Output<"apply">> {
    const live = this.#liveOf(runId);
    try {
      return await live.exclusive(() => applyRun(this.#parts, live, options));
    } catch (error) {
      if (!(error instanceof ClickSmithError)) throw error;
      throw new ClickSmithError(error.code, error.message, {
        applied: false,
        conflicts: [],
        ...error.details,
      });
    }
  }

  followUp(input: Parsed<"followUp">): Promise<Run> {
    const live = this.#liveOf(input.runId);
    const follow = (more?: Submission): Promise<Run> =>
      live.exclusive(() =>
        this.#inFolder(live.run, live.run.status === "applied", async () => {
          if (live.run.status !== "applied") return nextTurn(this.#parts, live, input, more);
          return this.getRun(await this.#start(await sequelOf(this.#parts, live.run, input, more)));
        }),
      );
    if (input.sessionId !== undefined)
      return this.#parts.sessions.submit(input.sessionId, input.elementIds, follow);
    if (input.elementIds?.length)
      throw new ClickSmithError("BAD_REQUEST", "elementIds needs the sessionId of those marks.");
    return follow();
  }

  async cancel({ runId }: OneRun): Promise<Run> {
    const live = this.#liveOf(runId);
    if (live.run.status !== "canceled") assertCanBecome(live.run, "canceled");
    await live.turn.stop();
    return live.run;
  }

  discard({ runId }: OneRun): Promise<Run> {
    const live = this.#liveOf(runId);
    return live.exclusive(async () => {
      if (live.run.status === "discarded") return live.run;
      assertCanBecome(live.run, "discarded");
      await live.rest();
      this.store.move(runId, "discarded");
      await live.clear();
      this.store.announceState(runId);
      return live.run;
    });
  }

  revert({ runId, ...options }: Parsed<"revert">): Promise<Run> {
    const live = this.#liveOf(runId);
    return live.exclusive(() => revertRun(this.#parts, live, options));
  }

  #startNew(request: RunRequest): Promise<Output<"submit">> {
    return this.#inFolder(request.execution, false, () => this.#start(request));
  }

  async #start(request: RunRequest): Promise<Output<"submit">> {
    const { live, bundle } = await startRun(this.#parts, this.warmStart, request);
    this.#live.set(live.runId, live);
    return { runId: live.runId, bundle };
  }

  #inFolder<T>(
    { isolation }: Pick<Run, "isolation">,
    isSequel: boolean,
    begin: () => Promise<T>,
  ): Promise<T> {
    if (isolation !== "inplace") return isSequel ? this.#sharedFolder(begin) : begin();
    return this.#sharedFolder(() => {
      const other = this.store.some((run) => run.isolation === "inplace" && isWorking(run.status));
      if (!other) return begin();
      throw new ClickSmithError(
        "INPLACE_BUSY",
        `Run ${other.runId} is working in your files. Wait for it, cancel it, or use a worktree.`,
      );
    });
  }

  #liveOf(runId: string): LiveRun {
    if (!this.store.entry(runId)) throw noSuchRun(runId);
    const live = this.#live.get(runId) ?? new LiveRun(this.#parts, runId);
    this.#live.set(runId, live);
    return live;
  }

  #stream(runId: string, name: "plan" | "diff" | "log"): Readable {
    const file = this.store.filesOf(this.store.get(runId).runId)[name];
    return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()
      ? fs.createReadStream(file)
      : Readable.from([]);
  }
}
