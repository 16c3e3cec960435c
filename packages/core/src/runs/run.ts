import fs from "node:fs";
import {
  ClickSmithError,
  isOpen,
  isWorking,
  latestChecks,
  messageOf,
  type Run as RunRecord,
} from "@clicksmith/protocol";
import type { LimitFunction } from "p-limit";
import pLimit from "p-limit";
import type { Agents } from "../agents/agents.js";
import type { AcceptedTurn, RunAgent } from "../agents/run-agent.js";
import { failure, type TurnOutcome } from "../agents/turns/turn.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import { acquire, afterGrace, deferred } from "../util/async.js";
import type { Logger } from "../util/log.js";
import { AgentOutput } from "./agent-output.js";
import { agentSpec, briefFile } from "./agent-spec.js";
import type { RunChecks } from "./checks.js";
import type { LogStyle } from "./log-style.js";
import type { RunSandbox } from "./run-sandbox.js";
import type { RunStore } from "./run-store.js";
import { assertCanBecome, stateAfterTurn } from "./transitions.js";
import { asExactEdit } from "./turn-agent.js";
import { type TurnBrief, writeTurnInput } from "./turn-input.js";

/** How long git gets to take a stopped turn's result. After that, the next apply or follow-up takes it. */
const RESULT_MS = 5000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface RunOptions {
  store: RunStore;
  sandbox: RunSandbox;
  agents: Pick<Agents, "forRun">;
  checks: RunChecks;
  logStyle: LogStyle;
  /** Limits how many runs work at once. */
  slots: LimitFunction;
  config: DaemonConfig;
  log: Logger;
  autoApply(): void;
  sendQueued(): void;
}

/** Work that goes on in the background. */
interface Job<Result = unknown> {
  stopping: AbortController;
  done: Promise<Result>;
}

/** A run while this daemon lives: its turns, its agent, and the operations under way on it. */
export class Run {
  readonly id: string;
  readonly sandbox: RunSandbox;
  agent: RunAgent | undefined;
  readonly #options: RunOptions;
  readonly #queue = pLimit(1);
  readonly #operations = new Set<Job>();
  #turn: Job | undefined;
  #checks: Job | undefined;
  #expiry: NodeJS.Timeout | undefined;

  constructor(id: string, options: RunOptions) {
    this.id = id;
    this.sandbox = options.sandbox;
    this.#options = options;
  }

  get record(): RunRecord {
    return this.#options.store.get(this.id);
  }

  get hasOperations(): boolean {
    return this.#operations.size > 0;
  }

  /** Takes a `pending` run through one turn, in the background. It settles once the agent can be waited for. */
  startTurn(request: TurnBrief): Promise<void> {
    const { store, log } = this.#options;
    const accepted = deferred<void>();
    this.#turn = startJob((signal) =>
      this.#runTurn(request, signal, accepted.resolve).catch((error) => {
        log.error(`The end of run ${this.id}'s turn could not be stored.`, error);
        if (isWorking(this.record.status)) store.fail(this.id, "error", { error: messageOf(error) });
      }),
    );
    return accepted.promise;
  }

  /** Sandbox, setup, prompt, agent, snapshot, checks. */
  async #runTurn(request: TurnBrief, signal: AbortSignal, onAccepted: () => void): Promise<void> {
    const { store, agents, slots, logStyle, config } = this.#options;
    const { bundle, provider } = request;
    const output = new AgentOutput(store, this.id);
    const isExact = provider.id !== this.record.agentId;
    let agent: RunAgent | undefined;
    let turn: AcceptedTurn | undefined;
    let freeSlot: (() => void) | undefined;
    let earlyFailure: TurnOutcome | undefined;
    try {
      // In the log, this separates a follow-up from the last turn even if its agent never starts.
      if (this.record.turn > 1) store.announceState(this.id);
      const sandbox = await this.sandbox.open(signal);
      const { sessionId, conversationId: own } = this.record;
      // An exact edit has a conversation of its own, so the run's agent keeps its process and its history.
      const conversationId = isExact ? `${own}-${provider.id}` : own;
      const execution = { ...bundle.execution, ...(isExact && { model: undefined, modeId: undefined }) };
      const spec = { runId: this.id, conversationId, provider, sandbox, execution };
      agent = (isExact ? undefined : this.agent) ?? agents.forRun(agentSpec(config, spec));
      if (!isExact) this.agent = agent;
      turn = await agent.accept(bundle.prompt, signal, output.write);
      onAccepted();

      if (slots.activeCount >= slots.concurrency) store.announceState(this.id);
      freeSlot = await acquire(slots, turn.signal);
      const started = store.move(this.id, "running");
      store.announce(this.id, {
        type: "agent-started",
        sessionId,
        agentId: provider.id,
        conversationId,
        sandbox: started.sandbox,
        turn: started.turn,
      });

      const { needsDependencies } = provider;
      await sandbox.provision({
        signal: turn.signal,
        needsDependencies,
        onOutput: (chunk) => output.write("stderr", chunk),
      });
      turn.send(
        await writeTurnInput(config, this.id, request, sandbox.info.path, turn, await logStyle.subjects()),
      );
    } catch (error) {
      onAccepted();
      turn?.fail(error);
      earlyFailure = { ...failure(error), lastMessage: "" };
    }

    try {
      const outcome = (await turn?.outcome) ?? (earlyFailure as TurnOutcome);
      if (isExact) await agent?.release();
      const facts = { ...outcome, prompt: bundle.prompt };
      const result = await this.sandbox.takeTurn(facts, afterGrace(signal, RESULT_MS));
      const [status, fields] = stateAfterTurn(outcome, result.error, signal);
      store.move(this.id, status, {
        ...(isExact ? asExactEdit(result.fields ?? {}) : result.fields),
        ...fields,
      });
      store.announceState(this.id);
    } finally {
      output.close();
      freeSlot?.();
    }

    this.expireLater();
    const { status, files, queued } = this.record;
    if (status !== "plan-ready" || signal.aborted) return;
    if (queued) return this.#options.sendQueued();
    if (files.length === 0) return;
    if (bundle.execution.autoApply) this.#options.autoApply();
    else this.startChecks();
  }

  /** Runs the project's checks on the last turn, and holds nothing up. */
  startChecks(afterMs = 0): void {
    const { checks, log } = this.#options;
    this.#checks = startJob((signal) =>
      checks.run(this.record, this.sandbox, signal, afterMs).catch((error) => {
        if (!signal.aborted) log.warn(`The checks of run ${this.id} could not be run.`, error);
      }),
    );
  }

  /** Starts the checks that waited for consent. Edits made by hand meanwhile must not be taken for their output. */
  resumeChecks(): Promise<void> {
    return this.exclusive(async (signal) => {
      const { record } = this;
      if (!isOpen(record.status) || !latestChecks(record).some(({ status }) => status === "held")) return;
      await this.sandbox.takeHandEdits(signal);
      this.startChecks();
    });
  }

  /** Ends the checks that run with a consent which is gone. Started again, they wait for a new one. */
  async holdChecks(): Promise<void> {
    if (!latestChecks(this.record).some(({ status }) => status === "running")) return;
    const { turn } = this.record;
    await stopJobs([this.#checks]);
    if (isOpen(this.record.status) && this.record.turn === turn) this.startChecks();
  }

  /** Stops an operation that would leave out edits made by hand. They become a turn, for the user to review. */
  async refuseHandEdits(then: string, signal: AbortSignal): Promise<void> {
    if (!(await this.sandbox.takeHandEdits(signal))) return;
    this.startChecks();
    this.expireLater();
    throw new ClickSmithError(
      "SANDBOX_EDITED",
      `The sandbox of run ${this.id} was edited after its last turn. Those edits are now turn ${this.record.turn}: review the diff, then ${then} again.`,
    );
  }

  /** Follow-up, apply, discard and revert run one at a time, and each sees the state that the last one left. */
  exclusive<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const job = startJob((signal) => this.#queue(() => work(signal)));
    const forget = (): boolean => this.#operations.delete(job);
    this.#operations.add(job);
    job.done.then(forget, forget);
    return job.done;
  }

  /** Ends the turn at work, or the operations under way. */
  async cancel(): Promise<void> {
    if (this.#operations.size === 0 && this.record.status !== "canceled")
      assertCanBecome(this.record, "canceled");
    await this.stop(new ClickSmithError("CANCELED", `Run ${this.id} was canceled, and nothing was changed.`));
  }

  async stop(reason: ClickSmithError): Promise<void> {
    // A follow-up that is past stopping starts a turn, and a turn that has just ended starts its apply.
    await stopJobs([this.#turn, ...this.#operations], reason);
    await stopJobs([this.#turn, ...this.#operations], reason);
  }

  /** Ends what goes on in the sandbox between turns, and leaves its files. */
  async pause({ keepAgent = false } = {}): Promise<void> {
    clearTimeout(this.#expiry);
    await Promise.all([stopJobs([this.#checks]), keepAgent ? undefined : this.releaseAgent()]);
  }

  async releaseAgent(): Promise<void> {
    const { agent } = this;
    this.agent = undefined;
    await agent?.release();
  }

  async discard(): Promise<RunRecord> {
    const { store } = this.#options;
    if (this.record.status === "discarded") return this.record;
    assertCanBecome(this.record, "discarded");
    await this.pause();
    store.move(this.id, "discarded");
    await this.clear();
    store.announceState(this.id);
    return this.record;
  }

  /** Ends its processes and deletes its sandbox. */
  async clear(): Promise<void> {
    await this.pause();
    await this.sandbox.dispose();
    fs.rmSync(briefFile(this.#options.config, this.id), { force: true });
  }

  /** An abandoned run gives up its sandbox. Its results are kept by refs, so it can still be applied. */
  expireLater(): void {
    const { config, log } = this.#options;
    const expire = async (signal: AbortSignal): Promise<void> => {
      if (!isOpen(this.record.status) || !this.sandbox.lastResult) return;
      await this.pause();
      await this.sandbox.takeHandEdits(signal);
      await this.clear();
    };
    const onTime = (): void =>
      void this.exclusive(expire).catch((error) =>
        log.warn("An abandoned sandbox could not be removed.", error),
      );
    const leftMs = Date.parse(this.record.updatedAt) + config.sandboxTtlMs - Date.now();
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(onTime, Math.max(0, Math.min(leftMs, MAX_TIMER_MS))).unref();
  }
}

function startJob<Result>(work: (signal: AbortSignal) => Promise<Result>): Job<Result> {
  const stopping = new AbortController();
  return { stopping, done: work(stopping.signal) };
}

async function stopJobs(jobs: (Job | undefined)[], reason?: unknown): Promise<void> {
  for (const job of jobs) job?.stopping.abort(reason);
  await Promise.allSettled(jobs.flatMap((job) => job?.done ?? []));
}
