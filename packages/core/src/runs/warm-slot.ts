import type { Execution } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { Agents } from "../agents/agents.js";
import type { RunAgent } from "../agents/run-agent.js";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import type { Provider } from "../config/providers.js";
import { loadSpawner } from "../process/spawn.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Sandboxes } from "../sandbox/sandboxes.js";
import type { Evict } from "../sandbox/spare.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import { agentSpec } from "./agent-spec.js";
import type { LogStyle } from "./log-style.js";
import type { RunStore } from "./run-store.js";

/** An agent takes hundreds of megabytes, so one that no submit came for is ended. */
const UNUSED_MS = 3 * 60_000;

export interface WarmAgent {
  agent: RunAgent;
  conversationId: string;
}

interface Waiting extends WarmAgent {
  /** An agent reads its instruction files as it starts, so it is good only for this very sandbox. */
  sandbox: Sandbox;
  key: string;
  timer: NodeJS.Timeout;
}

export interface WarmOptions {
  config: DaemonConfig;
  settings: ProjectSettings;
  store: RunStore;
  sandboxes: () => Sandboxes;
  agents: Pick<Agents, "forRun">;
  logStyle: LogStyle;
  log: Logger;
}

/** One spare sandbox, and an agent that waits in it. */
export class WarmSlot {
  readonly #index: number;
  readonly #options: WarmOptions;
  readonly #queue = pLimit(1);
  #execution: Execution | undefined;
  #waiting: Waiting | undefined;
  #ended = Promise.resolve();
  #dropped = Promise.resolve();
  #isClosed = false;

  constructor(index: number, options: WarmOptions) {
    this.#index = index;
    this.#options = options;
  }

  /** A failure is left for the submit to report. */
  prepare(execution: Execution): void {
    this.#execution = execution;
    if (this.#queue.pendingCount > 0) return;
    this.#queue(() => this.#prepare()).catch((error) =>
      this.#options.log.debug("Nothing was made ready.", error),
    );
  }

  /** The warm agent, if it is just what this run would start. */
  take(sandbox: Sandbox, provider: Provider, execution: Execution): WarmAgent | undefined {
    const waiting = this.#waiting;
    if (waiting?.sandbox !== sandbox || waiting.key !== keyOf(provider, { ...execution, ...sandbox.info }))
      return undefined;
    clearTimeout(waiting.timer);
    this.#waiting = undefined;
    return waiting;
  }

  /** Ends the agent. The first slot keeps its spare, for whatever run comes next. */
  async release(): Promise<void> {
    const wasUsed = this.#execution !== undefined;
    this.#execution = undefined;
    const { sandboxes, log } = this.#options;
    const drop = async (): Promise<void> => sandboxes().dropSpare(this.#index);
    if (wasUsed && this.#index > 0)
      this.#dropped = drop().catch((error) => log.debug("A spare was not removed.", error));
    await this.endAgent();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.endAgent();
  }

  async #prepare(): Promise<void> {
    const { config, settings, store, sandboxes, agents, logStyle } = this.#options;
    if (this.#isClosed) return;
    const [{ providers }] = await Promise.all([settings.current(), this.#dropped]);
    const execution = this.#execution;
    if (!execution) return;
    const evict: Evict = (sandbox) => (this.#waiting?.sandbox === sandbox ? this.endAgent() : this.#ended);
    // The first launch would otherwise wait for its library to load.
    const [spare] = await Promise.all([
      sandboxes().prepare(execution, evict, this.#index),
      logStyle.subjects(),
      loadSpawner(),
    ]);
    if (!spare) return this.endAgent();

    const { runId, sandbox } = spare;
    const provider = providers.pick(execution.agentId);
    const key = keyOf(provider, execution);
    if (this.#waiting?.sandbox === sandbox && this.#waiting.key === key)
      return void this.#waiting.timer.refresh();
    await this.endAgent();
    if (this.#isClosed || !this.#execution || store.entry(runId)) return;
    const conversationId = newId();
    const agent = agents.forRun(
      agentSpec(config, { runId, conversationId, provider, execution, sandbox }, execution.isolation),
    );
    const timer = setTimeout(() => void this.release(), UNUSED_MS).unref();
    this.#waiting = { key, sandbox, conversationId, agent, timer };
    void agent.warm();
  }

  /** Gives up the waiting agent, and settles once every agent that was given up has ended. */
  async endAgent(): Promise<void> {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timer);
    this.#ended = Promise.allSettled([this.#ended, waiting?.agent.release()]).then(() => {});
    await this.#ended;
  }
}

function keyOf(provider: Provider, { isolation, mode, model, modeId }: Execution): string {
  return JSON.stringify([provider, isolation, mode, model, modeId]);
}
