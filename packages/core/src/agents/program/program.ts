import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import type { LimitFunction } from "p-limit";
import type { DaemonConfig } from "../../config/daemon-config.js";
import type { ProjectSettings } from "../../config/project-settings.js";
import type { Provider } from "../../config/providers.js";
import { sendSignal } from "../../platform/process-tree.js";
import type { ConfinementPolicy } from "../../process/confinement/policy.js";
import type { Launcher } from "../../process/launcher.js";
import { namedPaths } from "../../process/named-paths.js";
import type { Launched, LaunchOptions } from "../../process/types.js";
import { untilAborted, within } from "../../util/async.js";
import { expandPath } from "../../util/paths.js";
import { fillPlaceholders } from "../drivers/command/placeholders.js";
import type { Driver, DriverContext, DriverEvent, DriverSession } from "../drivers/driver.js";
import { loadDriver } from "../drivers/registry.js";
import type { ProviderCatalog } from "../store/catalog.js";
import type { AgentRecord } from "../store/record.js";
import type { AgentTimeouts } from "../timeouts.js";
import { checkFolder, checkModeAmong, stoppedWhileStarting } from "./checks.js";
import { describeSandbox } from "./describe-sandbox.js";
import type { AgentMcpServers } from "./mcp-servers.js";
import { startAlone } from "./start-alone.js";

/** How an agent in a sandbox is started. */
export interface SandboxAccess {
  policy: ConfinementPolicy;
  /** With none, the config's entry as it is at each start. */
  provider?: Provider;
  env?: Record<string, string>;
  readable?: string[];
}

/** The agent that a program works for. */
export interface ProgramOwner {
  readonly record: AgentRecord;
  readonly sandbox: SandboxAccess | undefined;
  onEvent(event: DriverEvent): void;
  ask: DriverContext["ask"];
}

/** What a provider has said about its session. */
export type SessionFacts = Omit<Extract<DriverEvent, { type: "session" }>, "type">;

export interface StartedSession {
  session: DriverSession;
  driver: Driver;
}

export interface ProgramOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  launcher: Launcher;
  mcpServers: AgentMcpServers;
  catalog: ProviderCatalog;
  timeouts: AgentTimeouts;
  /** The conversation's own folder. */
  stateDir: string;
  /** Shared by all agents, since two first starts of a program would both create its database. */
  firstStarts: LimitFunction;
}

/** An agent's program, with its processes and its credential. It starts when needed, and ends when idle for long. */
export class Program {
  /** Undefined while it is not running. */
  started: Promise<StartedSession> | undefined;
  /** Whether the vendor's session holds the conversation so far. */
  knowsHistory = false;
  facts: SessionFacts = {};
  readonly #owner: ProgramOwner;
  readonly #options: ProgramOptions;
  /** Those that are still starting too, each with its id once it has one. */
  readonly #processes = new Map<Promise<Launched>, number | undefined>();
  /** Aborts at `end`. From then on nothing from that start reaches the owner. */
  #running = new AbortController();
  #isReady = false;
  #ended: Promise<void> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(owner: ProgramOwner, options: ProgramOptions) {
    this.#owner = owner;
    this.#options = options;
  }

  /** Starts it unless it is running, and keeps it until `endWhenIdle` or `end`. */
  use(): Promise<StartedSession> {
    this.keep();
    if (this.#hasDied()) void this.end();
    if (this.started) return this.started;
    this.#running = new AbortController();
    const { signal } = this.#running;
    // A vendor's session belongs to one process, so the last one has to be gone.
    const starting = this.#ended.then(() => this.#start(signal));
    const started = this.#answer("start", untilAborted(starting, signal));
    const drop = (): Promise<void> | undefined => (this.started === started ? this.end() : undefined);
    void started.then(({ session }) => session.ended.then(drop, drop), drop);
    this.started = started;
    return started;
  }

  keep(): void {
    clearTimeout(this.#idleTimer);
  }

  endWhenIdle(): void {
    this.keep();
    if (this.started)
      this.#idleTimer = setTimeout(() => void this.end(), this.#options.config.agentIdleMs).unref();
  }

  async setMode(modeId: string): Promise<void> {
    // If the program is replaced meanwhile, the new one has started in the old mode and must be told too.
    for (let told: typeof this.started; this.started && this.started !== told; ) {
      told = this.started;
      try {
        await this.#answer("change its mode", (await told).session.setMode(modeId));
      } catch (error) {
        if (this.started === told && !this.#hasDied()) throw error;
      }
    }
  }

  /** Settles when no process of this agent is left. */
  end(): Promise<void> {
    this.keep();
    this.#running.abort(stoppedWhileStarting());
    if (this.started) this.#options.mcpServers.revoke(this.#owner.record.id);
    this.started = undefined;
    this.#isReady = false;
    this.knowsHistory = false;
    this.#ended = Promise.all([this.#ended, this.#endProcesses()]).then(() => {});
    return this.#ended;
  }

  async #start(signal: AbortSignal): Promise<StartedSession> {
    const { settings, catalog } = this.#options;
    const { record, sandbox } = this.#owner;
    const provider = sandbox?.provider ?? (await settings.current()).providers.pick(record.provider);
    const driver = await loadDriver(provider.driver);
    if (driver.modes) checkModeAmong(provider.id, driver.modes.available, record.modeId);
    const modeId = record.modeId ?? driver.modes?.default;
    const base = { ...(await this.#describe(provider, signal)), modeId };
    if (base.sandbox?.confinement === "bubblewrap") await this.#startOnceUnconfined(provider, signal);

    const open = (resumeId: string | undefined): Promise<DriverSession> =>
      this.#attempt(signal, (attempt) => {
        this.facts = { modes: driver.modes?.available ?? [], modeId: driver.modes && modeId, resumeId };
        this.knowsHistory = resumeId !== undefined;
        return driver.start({ ...base, ...this.#connect(base, attempt), resumeId });
      });
    const session = await open(record.resumeId).catch((error: unknown) => {
      if ((error as ClickSmithError).code !== "HANDLE_NOT_FOUND") throw error;
      return open(undefined);
    });

    signal.throwIfAborted();
    if (!driver.isOneShot) catalog.note(provider.id, { login: session.login });
    if (modeId === undefined && !this.knowsHistory)
      catalog.note(provider.id, { defaultModeId: this.facts.modeId });
    checkModeAmong(provider.id, this.facts.modes ?? [], modeId);
    if (modeId !== undefined && this.facts.modeId !== modeId) await session.setMode(modeId);
    signal.throwIfAborted();
    this.#isReady = true;
    this.#receive({ type: "session", ...this.facts, modeId: modeId ?? this.facts.modeId });
    return { session, driver };
  }

  /** Runs one try at starting. If it fails, its processes are ended and silenced before the next try. */
  async #attempt<Result>(
    signal: AbortSignal,
    work: (attempt: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    signal.throwIfAborted();
    const failed = new AbortController();
    try {
      return await work(AbortSignal.any([signal, failed.signal]));
    } catch (error) {
      failed.abort(stoppedWhileStarting());
      if (!signal.aborted) await this.#endProcesses();
      throw error;
    }
  }

  /** A program that has never run may insist on writing among its settings, which confinement forbids. */
  async #startOnceUnconfined(provider: Provider, signal: AbortSignal): Promise<void> {
    const { config, firstStarts } = this.#options;
    const { firstStartWrites: file, env } = provider;
    if (file === undefined) return;
    await firstStarts(async () => {
      if (fs.existsSync(expandPath(file, { ...config.env, ...env }))) return;
      await startAlone(provider, config, { launch: (options) => this.#launch(options, signal) });
      signal.throwIfAborted();
      await this.#endProcesses();
    });
  }

  async #describe(
    provider: Provider,
    signal: AbortSignal,
  ): Promise<Omit<DriverContext, "launch" | "emit" | "ask">> {
    const { config, launcher, stateDir } = this.#options;
    const { record, sandbox } = this.#owner;
    const cwd = path.resolve(record.cwd, fillPlaceholders(provider.cwd ?? ".", { cwd: record.cwd }));
    checkFolder(cwd);
    const place = sandbox && (await describeSandbox(sandbox.policy, provider, config, launcher));
    signal.throwIfAborted();
    const mcpServers = this.#options.mcpServers.forStart(record);
    const ownMcpServers = record.runId ? Object.keys(mcpServers) : record.controlServers;
    const env = { ...config.env, ...provider.env };
    return { provider, cwd, env, stateDir, model: record.model, mcpServers, ownMcpServers, sandbox: place };
  }

  #connect(
    { provider, cwd }: Pick<DriverContext, "provider" | "cwd">,
    signal: AbortSignal,
  ): Pick<DriverContext, "launch" | "emit" | "ask"> {
    const { sandbox } = this.#owner;
    const launch: DriverContext["launch"] = ({ env, readable = [], writable = [], ...options }) =>
      this.#launch(
        {
          ...options,
          command: provider.command,
          cwd,
          env: { ...provider.env, ...sandbox?.env, ...env },
          policy: sandbox?.policy,
          writable: [...(provider.stateDirs ?? []), ...writable],
          readable: [...namedPaths(provider), ...(sandbox?.readable ?? []), ...readable],
        },
        signal,
      );
    return {
      launch,
      emit: (event) => (signal.aborted ? undefined : this.#receive(event)),
      ask: async (request, withdrawn) =>
        signal.aborted ? { behavior: "deny" } : this.#owner.ask(request, withdrawn),
    };
  }

  #receive(event: DriverEvent): void {
    if (event.type === "session") {
      const news = Object.entries(event).filter(([, value]) => value !== undefined);
      this.facts = { ...this.facts, ...Object.fromEntries(news) };
    }
    // What comes before the start is over is replayed history, or a mode that is about to be changed.
    if (this.#isReady) this.#owner.onEvent(event);
  }

  async #launch(options: LaunchOptions, signal: AbortSignal): Promise<Launched> {
    signal.throwIfAborted();
    const launching = this.#options.launcher.launch(options);
    const forget = (): boolean => this.#processes.delete(launching);
    this.#processes.set(launching, undefined);
    launching
      .then(({ pid, exited }) => {
        this.#processes.set(launching, pid);
        return exited;
      })
      .then(forget, forget);
    return launching;
  }

  async #endProcesses(): Promise<void> {
    const { endMs } = this.#options.timeouts;
    await Promise.allSettled(
      [...this.#processes.keys()].map(async (launching) => (await launching).end(endMs)),
    );
  }

  /** `exited` reports a death only once the process's children are gone too, which may be too late for a new turn. */
  #hasDied(): boolean {
    return (
      this.#isReady && [...this.#processes.values()].some((pid) => pid !== undefined && !sendSignal(pid, 0))
    );
  }

  /** Gives up on a program that does not answer, and turns any other failure into `AGENT_FAILED`. */
  async #answer<Result>(what: string, work: Promise<Result>): Promise<Result> {
    const { answerMs } = this.#options.timeouts;
    try {
      return await within(answerMs, work, () => {
        throw new Error(
          `It gave no answer in ${answerMs / 1000} s. Run it by hand to see what it waits for.`,
        );
      });
    } catch (cause) {
      if (cause instanceof ClickSmithError) throw cause;
      const message = `Provider ${this.#owner.record.provider} could not ${what}. ${messageOf(cause)}`;
      throw new ClickSmithError("AGENT_FAILED", message, {}, { cause });
    }
  }
}
