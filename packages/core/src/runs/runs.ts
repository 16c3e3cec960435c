import type { Readable } from "node:stream";
import {
  type Bundle,
  ClickSmithError,
  isWorking,
  LIMITS,
  type Output,
  type Parsed,
  type Run as RunRecord,
  type runOperations,
} from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Agents } from "../agents/agents.js";
import type { MainTree } from "../apply/main-tree.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Sessions, Submission } from "../marks/sessions.js";
import type { Launcher } from "../process/launcher.js";
import { rulesOf } from "../sandbox/isolation.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Records } from "../storage/records.js";
import { acquire, onAbort } from "../util/async.js";
import type { Call, Handlers } from "../util/call.js";
import { daemonClosing } from "../util/closing.js";
import type { Logger } from "../util/log.js";
import { Applier, type ApplyOptions } from "./apply-run.js";
import { requireBundle } from "./bundle.js";
import { RunChecks } from "./checks.js";
import { RunConsent } from "./consent.js";
import { FollowUps } from "./follow-up.js";
import { LogStyle } from "./log-style.js";
import { listRuns, streamDiff, streamFile } from "./queries.js";
import { recoverRun } from "./recover-run.js";
import { RefExpiry } from "./ref-expiry.js";
import { Run } from "./run.js";
import { RunSandbox } from "./run-sandbox.js";
import { isFinished, RunStore } from "./run-store.js";
import { type RunRequest, RunStarter } from "./start-run.js";
import { assertCanBecome, noSuchRun } from "./transitions.js";
import { WarmStart } from "./warm-start.js";

type OneRun = { runId: string };

/** How long git gets for each run that the last daemon left unfinished. A filter may block, and all requests wait. */
const RECOVERY_MS = 15_000;

export interface RunsOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  launcher: Launcher;
  events: EventBus;
  log: Logger;
  sessions: Sessions;
  /** Throws `NOT_A_REPOSITORY`. */
  sandboxes: () => Sandboxes;
  mainTree: MainTree;
  agents: Agents;
}

/** The operations on runs. */
export class Runs implements Handlers<typeof runOperations> {
  readonly store: RunStore;
  readonly warmStart: WarmStart;
  readonly consent: RunConsent;
  readonly #options: RunsOptions;
  readonly #starter: RunStarter;
  readonly #followUps: FollowUps;
  readonly #applier: Applier;
  readonly #refExpiry: RefExpiry;
  readonly #create: (runId: string) => Run;
  readonly #live = new Map<string, Run>();
  /** Starts, one at a time, each turn that works in the user's own files or in an earlier run's folder. */
  readonly #sharedFolder = pLimit(1);
  readonly #closing = new AbortController();

  constructor(options: RunsOptions) {
    const { config, settings, launcher, events, log, sessions, sandboxes, mainTree, agents } = options;
    const store = new RunStore(config, events, log);
    const logStyle = new LogStyle(config.root);
    const consent = new RunConsent(launcher.consent, settings, store, (runId) => runOf(runId).resumeChecks());
    const checks = new RunChecks({ project: config, settings, launcher, store, consent });
    const slots = pLimit(LIMITS.workingRuns);
    const warmStart = new WarmStart({ config, settings, store, sandboxes, agents, logStyle, log });
    const runOf = (runId: string): Run => this.#runOf(runId);
    const starter = new RunStarter({
      config,
      settings,
      store,
      sandboxes,
      agents,
      warmStart,
      logStyle,
      log,
      runOf,
    });
    this.store = store;
    this.warmStart = warmStart;
    this.consent = consent;
    this.#options = options;
    this.#starter = starter;
    this.#followUps = new FollowUps({ config, store, sessions, mainTree, starter });
    this.#applier = new Applier(store, mainTree, sandboxes, log);
    this.#refExpiry = new RefExpiry(config, store, log);
    this.#create = (runId) => {
      const beforeReplacing = (): Promise<void> => runOf(runId).releaseAgent();
      const sandbox = new RunSandbox(runId, { store, sandboxes, logStyle, beforeReplacing });
      // A refusal is stored and announced before it is thrown.
      const autoApply = (): void => void this.apply({ runId, isAutomatic: true }).catch(() => {});
      return new Run(runId, { store, sandbox, agents, checks, logStyle, slots, config, log, autoApply });
    };
  }

  /** Reads the stored runs, and recovers what the last daemon left unfinished. */
  async load(records: Records): Promise<void> {
    const { config, mainTree, sandboxes, log } = this.#options;
    const { store } = this;
    await store.load(records);
    this.#refExpiry.start();
    if (!config.repoRoot) return;
    await mainTree.recover((outcome) => {
      this.#applier.record(outcome);
      if (store.entry(outcome.runId)) store.announceState(outcome.runId);
    });

    const inTime = (): AbortSignal => AbortSignal.timeout(RECOVERY_MS);
    const warn = (what: string) => (error: unknown) => log.warn(`${what} could not be recovered.`, error);
    const unfinished = store.entries().flatMap(({ runId, status }) => (isFinished(status) ? [] : [runId]));
    for (const runId of unfinished)
      await recoverRun(this.#runOf(runId), store, config.storageRoot, inTime()).catch(warn(`Run ${runId}`));
    const sweep = async (): Promise<void> => sandboxes().sweep(new Set(unfinished), inTime());
    await sweep().catch(warn("The sandboxes"));
  }

  /** Interrupts the turns at work, and ends the operations under way with nothing changed. */
  async stopAll(): Promise<void> {
    this.#closing.abort(daemonClosing());
    this.#refExpiry.stop();
    const ends = [...this.#live.values()].map(async (run) => {
      await run.stop(daemonClosing());
      await run.pause();
    });
    await Promise.all([this.warmStart.close(), ...ends]);
  }

  onChange(listener: (run: RunRecord) => void): () => void {
    return this.store.onChange(listener);
  }

  prepare({ execution }: Parsed<"prepare">): Output<"prepare"> {
    this.warmStart.prepare(execution);
    return {};
  }

  submit(input: Parsed<"submit">, { signal }: Call): Promise<Output<"submit">> {
    return this.#options.sessions.submit(input.sessionId, input.elementIds, (submission) =>
      this.#start({ ...input, submission }, signal),
    );
  }

  async run(input: Parsed<"run">, { signal }: Call): Promise<Output<"run">> {
    const submission = await this.#options.sessions.submission(input.app, input.elements ?? []);
    return this.#start({ ...input, submission }, signal);
  }

  listRuns(input: Parsed<"listRuns">): Output<"listRuns"> {
    return listRuns(this.store, input);
  }

  getRun({ runId }: OneRun): RunRecord {
    return this.store.get(runId);
  }

  getBundle({ runId }: OneRun): Bundle {
    return requireBundle(this.#options.config.storageRoot, this.store.get(runId).runId);
  }

  getPlan({ runId }: OneRun): Readable {
    return streamFile(this.store, runId, "plan");
  }

  getLog({ runId }: OneRun): Readable {
    return streamFile(this.store, runId, "log");
  }

  getDiff(input: Parsed<"getDiff">): Readable {
    return streamDiff(this.store, this.#options.sandboxes, input);
  }

  async apply({ runId, ...options }: OneRun & ApplyOptions): Promise<Output<"apply">> {
    const run = this.#runOf(runId);
    try {
      return await this.#exclusive(run, (signal) => this.#applier.apply(run, options, signal));
    } catch (error) {
      if (!(error instanceof ClickSmithError)) throw error;
      throw new ClickSmithError(error.code, error.message, {
        applied: false,
        conflicts: [],
        ...error.details,
      });
    }
  }

  followUp(input: Parsed<"followUp">): Promise<RunRecord> {
    const run = this.#runOf(input.runId);
    const follow = (more?: Submission): Promise<RunRecord> =>
      this.#exclusive(run, (signal) => {
        const { record } = run;
        const isApplied = record.status === "applied";
        return this.#inFolder(record, isApplied, signal, () =>
          isApplied
            ? this.#followUps.continueApplied(record, input, more, signal)
            : this.#followUps.nextTurn(run, input, more, signal),
        );
      });
    if (input.sessionId !== undefined)
      return this.#options.sessions.submit(input.sessionId, input.elementIds, follow);
    if (input.elementIds?.length)
      throw new ClickSmithError("BAD_REQUEST", "elementIds needs the sessionId of those marks.");
    return follow();
  }

  async cancel({ runId }: OneRun): Promise<RunRecord> {
    const run = this.#runOf(runId);
    await run.cancel();
    return run.record;
  }

  discard({ runId }: OneRun): Promise<RunRecord> {
    const run = this.#runOf(runId);
    return this.#exclusive(run, async () => {
      if (run.record.status === "discarded") return run.record;
      assertCanBecome(run.record, "discarded");
      await run.pause();
      this.store.move(runId, "discarded");
      await run.clear();
      this.store.announceState(runId);
      return run.record;
    });
  }

  revert({ runId, ...options }: Parsed<"revert">): Promise<RunRecord> {
    const run = this.#runOf(runId);
    return this.#exclusive(run, (signal) => this.#applier.revert(run, options, signal));
  }

  /** There is no run to cancel yet, so a filter that blocks the checkout is ended when the caller goes away. */
  async #start(request: RunRequest, callerGone: AbortSignal | undefined): Promise<Output<"submit">> {
    const stopping = new AbortController();
    const canceled = new ClickSmithError("CANCELED", "The caller went away, so no run was started.");
    const unsubscribe = [
      onAbort(callerGone, () => stopping.abort(canceled)),
      onAbort(this.#closing.signal, () => stopping.abort(daemonClosing())),
    ];
    const { signal } = stopping;
    return this.#inFolder(request.execution, false, signal, () =>
      this.#starter.start(request, signal),
    ).finally(() => {
      for (const each of unsubscribe) each();
    });
  }

  async #exclusive<Result>(run: Run, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#closing.signal.throwIfAborted();
    return run.exclusive(work).finally(() => {
      const status = this.store.entry(run.id)?.status;
      if (status && isFinished(status) && !run.hasOperations) this.#live.delete(run.id);
    });
  }

  async #inFolder<Result>(
    kind: Pick<RunRecord, "isolation">,
    reusesFolder: boolean,
    signal: AbortSignal,
    begin: () => Promise<Result>,
  ): Promise<Result> {
    const { editsMainTree } = rulesOf(kind);
    if (!editsMainTree && !reusesFolder) return begin();
    const release = await acquire(this.#sharedFolder, signal);
    try {
      const other =
        editsMainTree && this.store.some((run) => rulesOf(run).editsMainTree && isWorking(run.status));
      if (!other) return await begin();
      throw new ClickSmithError(
        "INPLACE_BUSY",
        `Run ${other.runId} is working in your files. Wait for it, cancel it, or use a worktree.`,
      );
    } finally {
      release();
    }
  }

  #runOf(runId: string): Run {
    if (!this.store.entry(runId)) throw noSuchRun(runId);
    const run = this.#live.get(runId) ?? this.#create(runId);
    this.#live.set(runId, run);
    return run;
  }
}
