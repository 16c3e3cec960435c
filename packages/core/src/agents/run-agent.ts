import type { McpServerConfig } from "@clicksmith/protocol";
import type { Provider } from "../config/providers.js";
import type { ConfinementPolicy } from "../process/confinement/policy.js";
import { deferred, onAbort } from "../util/async.js";
import type { Agent } from "./agent.js";
import type { TurnInput } from "./drivers/driver.js";
import { loadDriver } from "./drivers/registry.js";
import { movedTo } from "./open.js";
import type { AgentRegistry } from "./registry.js";
import type { AgentStore } from "./store/agent-store.js";
import { type AgentRecord, newRecord } from "./store/record.js";
import type { OnOutput, Turn, TurnOutcome } from "./turns/turn.js";

export interface RunAgentSpec {
  /** The run's `conversationId`. A stored conversation of this id is continued. */
  id: string;
  runId: string;
  provider: Provider;
  policy: ConfinementPolicy;
  model?: string;
  modeId?: string;
  env: Record<string, string>;
  /** ClickSmith's own servers, whose tools never ask. */
  mcpServers: Record<string, McpServerConfig>;
  /** Files of ours that the agent must be able to read. */
  readable: string[];
}

/** A turn that the agent has accepted, and that waits for its brief. It can already be watched and canceled. */
export interface AcceptedTurn {
  /** Aborts when the turn is canceled, through the run or through the agent. */
  signal: AbortSignal;
  /** False for a provider that starts afresh each turn and takes only text. */
  converses: boolean;
  /** Set if the conversation's earlier turns took place in another folder. */
  previousFolder?: string;
  send(input: TurnInput): void;
  fail(error: unknown): void;
  /** Never rejects, and settles only when neither the agent nor its children write to the sandbox any more. */
  outcome: Promise<TurnOutcome>;
}

/** An ordinary agent, as a run drives it. Nobody else sees it, and nothing of it is stored, before its first turn. */
export class RunAgent {
  readonly #spec: RunAgentSpec;
  readonly #registry: AgentRegistry;
  readonly #store: AgentStore;
  #agent: Agent | undefined;
  #previousFolder: string | undefined;

  constructor(spec: RunAgentSpec, registry: AgentRegistry, store: AgentStore) {
    this.#spec = spec;
    this.#registry = registry;
    this.#store = store;
  }

  /** Starts its program ahead of the first turn, with no model call. If that fails, the first turn reports why. */
  async warm(): Promise<void> {
    await this.#open()
      .then((agent) => agent.start())
      .catch(() => {});
  }

  /** `prompt` is the user's own words, for the timeline and the title. Aborting `signal` cancels the turn. */
  async accept(prompt: string, signal: AbortSignal, onOutput: OnOutput): Promise<AcceptedTurn> {
    const [agent, driver] = await Promise.all([this.#open(), loadDriver(this.#spec.provider.driver)]);
    signal.throwIfAborted();
    if (!agent.state.isPublic) this.#registry.publish(agent);
    const input = deferred<TurnInput>();
    // A turn that was canceled in the queue never reads its input.
    input.promise.catch(() => {});
    const turn = agent.send({ message: { text: prompt }, input: input.promise, onOutput });
    const previousFolder = this.#previousFolder;
    this.#previousFolder = undefined;
    return {
      signal: turn.signal,
      converses: !driver.isOneShot,
      previousFolder,
      send: input.resolve,
      fail: input.reject,
      outcome: this.#outcomeOf(agent, turn, signal),
    };
  }

  /** Ends its process and those of its descendants. The conversation stays stored. */
  release(): Promise<void> {
    return this.#registry.exclusive(this.#spec.id, async () => {
      if (this.#agent) await this.#registry.close(this.#agent);
    });
  }

  async #outcomeOf(agent: Agent, turn: Turn, signal: AbortSignal): Promise<TurnOutcome> {
    const withChildren = (): Agent[] => [agent, ...this.#registry.descendantsOf(agent.record.id)];
    const cancel = (): void => {
      for (const member of withChildren()) void member.cancel();
    };
    const unsubscribe = onAbort(signal, cancel);
    const outcome = await turn.done.promise;
    // Children write to the sandbox too, so the turn lasts until the last of them is idle.
    for (let busy: Agent | undefined; (busy = withChildren().find(({ state }) => state.isWorking)); ) {
      if (outcome.status !== "completed" || signal.aborted) cancel();
      await busy.state.until(({ status }) => status !== "running");
    }
    unsubscribe();
    return signal.aborted ? { status: "canceled", lastMessage: outcome.lastMessage } : outcome;
  }

  #open(): Promise<Agent> {
    const { id, policy, provider, env, readable } = this.#spec;
    return this.#registry.exclusive(id, async () => {
      if (this.#agent && !this.#agent.isClosing) return this.#agent;
      const earlier = this.#registry.find(id);
      if (earlier) await this.#registry.close(earlier);
      this.#agent = this.#registry.draft(await this.#record(), { policy, provider, env, readable });
      return this.#agent;
    });
  }

  async #record(): Promise<AgentRecord> {
    const { id, runId, policy, provider, model, modeId, mcpServers } = this.#spec;
    const cwd = policy.root;
    const fields = { id, runId, provider: provider.id, model, sandboxed: true, mcpServers };
    const stored = this.#store.readOrSkip(id);
    if (stored?.provider !== provider.id) return newRecord({ ...fields, cwd, modeId });
    // Within one run, a mode that the user has set since outlasts the one that it was submitted with.
    const record = {
      ...stored,
      ...fields,
      modeId: stored.runId === runId ? stored.modeId : (modeId ?? stored.modeId),
    };
    if (stored.cwd === cwd) return record;
    this.#previousFolder = stored.cwd;
    return movedTo(record, cwd, await loadDriver(provider.driver));
  }
}
