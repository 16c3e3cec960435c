import {
  ClickSmithError,
  isOpen,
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
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { EventBus } from "../storage/event-bus.js";
import type { Records } from "../storage/records.js";
import type { Call, Handlers } from "../util/call.js";
import type { Logger } from "../util/log.js";
import { Applier, type ApplyOptions } from "./apply-run.js";
import { RunChecks } from "./checks.js";
import { RunConsent } from "./consent.js";
import { FollowUps } from "./follow-up.js";
import { discardOthers } from "./groups.js";
import { Imports } from "./imports/imports.js";
import { LiveRuns } from "./live-runs.js";
import { LogStyle } from "./log-style.js";
import { withNotes } from "./notes.js";
import { FollowUpQueue } from "./queue.js";
import { recoverRuns } from "./recover-run.js";
import { RefExpiry } from "./ref-expiry.js";
import { Run } from "./run.js";
import { RunReads } from "./run-reads.js";
import { RunSandbox } from "./run-sandbox.js";
import { RunStore } from "./run-store.js";
import { SharedFolder } from "./shared-folder.js";
import { type RunRequest, RunStarter } from "./start-run.js";
import { noSuchRun } from "./transitions.js";
import { WarmStart } from "./warm-start.js";

type OneRun = { runId: string };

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
export class Runs extends RunReads implements Handlers<typeof runOperations> {
  readonly warmStart: WarmStart;
  readonly consent: RunConsent;
  readonly #options: RunsOptions;
  readonly #starter: RunStarter;
  readonly #followUps: FollowUps;
  readonly #applier: Applier;
  readonly #refExpiry: RefExpiry;
  readonly #live: LiveRuns;
  readonly #imports: Imports;
  readonly #queue: FollowUpQueue;
  readonly #sharedFolder: SharedFolder;

  constructor(options: RunsOptions) {
    const { config, settings, launcher, events, log, sessions, sandboxes, mainTree, agents } = options;
    const store = new RunStore(config, events, log);
    super(store, options);
    const logStyle = new LogStyle(config.root);
    const consent = new RunConsent({
      root: config.root,
      consent: launcher.consent,
      settings,
      store,
      resumeChecks: (runId): Promise<void> => runOf(runId).resumeChecks(),
      holdChecks: (runId): Promise<void> => runOf(runId).holdChecks(),
    });
    const checks = new RunChecks({ project: config, settings, launcher, store, consent });
    const slots = pLimit(LIMITS.workingRuns);
    const warmStart = new WarmStart({ config, settings, store, sandboxes, agents, logStyle, log });
    const runOf = (runId: string): Run => this.#live.get(runId);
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
    this.warmStart = warmStart;
    this.consent = consent;
    this.#options = options;
    this.#starter = starter;
    this.#sharedFolder = new SharedFolder(store);
    this.#followUps = new FollowUps({
      config,
      store,
      sessions,
      mainTree,
      starter,
      consent,
      sharedFolder: this.#sharedFolder,
    });
    this.#queue = new FollowUpQueue({ config, store, sessions, starter, followUps: this.#followUps });
    this.#applier = new Applier({ root: config.root, store, mainTree, sandboxes, logStyle, log });
    this.#refExpiry = new RefExpiry(config, store, log);
    this.#live = new LiveRuns(store, (runId) => {
      const beforeReplacing = (): Promise<void> => runOf(runId).releaseAgent();
      const sandbox = new RunSandbox(runId, { store, sandboxes, logStyle, beforeReplacing });
      // A refusal is stored and announced before it is thrown.
      const autoApply = (): void => void this.apply({ runId, isAutomatic: true }).catch(() => {});
      const sendQueued = (): void =>
        void this.sendQueued({ runId }).catch((error) =>
          log.warn("A queued follow-up did not start.", error),
        );
      return new Run(runId, {
        store,
        sandbox,
        agents,
        checks,
        logStyle,
        slots,
        config,
        log,
        autoApply,
        sendQueued,
      });
    });
    this.#imports = new Imports({ ...options, store, consent, logStyle, live: this.#live });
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
    await recoverRuns({ store, live: this.#live, sandboxes, config, log });
    this.#imports.resume();
  }

  async stopAll(): Promise<void> {
    this.#refExpiry.stop();
    this.#imports.close();
    await Promise.all([this.#live.stopAll(), this.warmStart.close()]);
  }

  onChange(listener: (run: RunRecord) => void): () => void {
    return this.store.onChange(listener);
  }

  prepare({ execution, variants }: Parsed<"prepare">): Output<"prepare"> {
    this.warmStart.prepare(execution, variants);
    return {};
  }

  submit(input: Parsed<"submit">, { signal }: Call): Promise<Output<"submit">> {
    return this.#options.sessions.submit(input.sessionId, input.elementIds, (submission) =>
      this.#start({ ...input, submission }, signal),
    );
  }

  async run(input: Parsed<"run">, { signal }: Call): Promise<Output<"run">> {
    const submission = await this.#options.sessions.submission(
      input.app,
      input.elements ?? [],
      input.afterId,
    );
    return this.#start({ ...input, submission }, signal);
  }

  import(input: Parsed<"import">, { signal }: Call): Promise<RunRecord> {
    return this.#live.starting(signal, (stopping) => this.#imports.start(input, stopping));
  }

  listBranches(): Promise<Output<"listBranches">> {
    return this.#imports.list();
  }

  async apply({ runId, ...options }: OneRun & ApplyOptions): Promise<Output<"apply">> {
    if (!this.store.entry(runId)) throw noSuchRun(runId);
    try {
      const answer = await this.#live.exclusive(runId, (run, signal) =>
        this.#applier.apply(run, options, signal),
      );
      await discardOthers(this.store, this.#live, this.#options.log, runId);
      return answer;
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
    if (!this.store.entry(input.runId)) throw noSuchRun(input.runId);
    const follow = (more?: Submission): Promise<RunRecord> =>
      this.#live.exclusive(input.runId, async (run, signal) => {
        const request = { ...input, prompt: withNotes(input.prompt, more?.marks ?? []) };
        return input.whenBusy === "queue" && isWorking(run.record.status)
          ? this.#queue.add(request, more)
          : this.#followUps.start(run, request, more, signal);
      });
    const { sessions } = this.#options;
    const { sessionId, elementIds, app, elements } = input;
    if (sessionId !== undefined && elements?.length)
      throw new ClickSmithError("BAD_REQUEST", "Give the marks as a sessionId or as elements, not both.");
    if (sessionId !== undefined) return sessions.submit(sessionId, elementIds, follow);
    if (elementIds?.length)
      throw new ClickSmithError("BAD_REQUEST", "elementIds needs the sessionId of those marks.");
    if (!elements?.length) return follow();
    const afterId = input.afterId ?? this.store.get(input.runId).lastMarkId;
    return sessions.submission(app, elements, afterId).then(follow);
  }

  sendQueued({ runId }: OneRun): Promise<RunRecord> {
    return this.#live.exclusive(runId, (run, signal) => this.#queue.sendFirst(run, signal));
  }

  removeQueued({ runId, requestId }: Parsed<"removeQueued">): Promise<Output<"removeQueued">> {
    return this.#live.exclusive(runId, async () => ({ removed: this.#queue.remove(runId, requestId) }));
  }

  releaseAgent({ runId }: OneRun): Promise<Output<"releaseAgent">> {
    return this.#live.exclusive(runId, async (run) => {
      if (isOpen(run.record.status)) await run.releaseAgent();
      return {};
    });
  }

  async cancel({ runId }: OneRun): Promise<RunRecord> {
    const run = this.#live.get(runId);
    await run.cancel();
    return run.record;
  }

  discard({ runId }: OneRun): Promise<RunRecord> {
    return this.#live.exclusive(runId, (run) => run.discard());
  }

  revert({ runId, ...options }: Parsed<"revert">): Promise<RunRecord> {
    return this.#live.exclusive(runId, (run, signal) => this.#applier.revert(run, options, signal));
  }

  #start(request: RunRequest, callerGone: AbortSignal | undefined): Promise<Output<"submit">> {
    const prompt = withNotes(request.prompt, request.submission.marks);
    return this.#live.starting(callerGone, (signal) =>
      this.#sharedFolder.enter(request.execution, false, signal, () =>
        this.#starter.start({ ...request, prompt }, signal),
      ),
    );
  }
}
