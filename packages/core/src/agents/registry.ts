import { type AgentSnapshot, ClickSmithError } from "@clicksmith/protocol";
import { daemonClosing } from "../util/closing.js";
import type { Agent } from "./agent.js";
import { stoppedWhileStarting } from "./program/checks.js";
import type { SandboxAccess } from "./program/program.js";
import type { AgentStore } from "./store/agent-store.js";
import { type AgentRecord, snapshotOf } from "./store/record.js";
import { DAEMON_STOPPED } from "./turns/recover.js";

export type CreateAgent = (record: AgentRecord, isPublic: boolean, sandbox?: SandboxAccess) => Agent;

/** The open agents. Those of an earlier daemon are read when they are first needed. */
export class AgentRegistry {
  readonly #store: AgentStore;
  readonly #create: CreateAgent;
  readonly #open = new Map<string, Agent>();
  /** The open agents and the unpublished ones. */
  readonly #all = new Set<Agent>();
  readonly #queues = new Map<string, Promise<unknown>>();
  #unread = new Set<string>();
  #isClosed = false;

  constructor(store: AgentStore, create: CreateAgent) {
    this.#store = store;
    this.#create = create;
  }

  init(): void {
    this.#unread = new Set(this.#store.open.list());
  }

  /** An agent that is neither seen nor stored before it is published. */
  draft(record: AgentRecord, sandbox?: SandboxAccess): Agent {
    if (this.#isClosed) throw daemonClosing();
    const agent = this.#create(record, false, sandbox);
    this.#all.add(agent);
    return agent;
  }

  publish(agent: Agent): void {
    if (agent.isClosing) throw stoppedWhileStarting();
    agent.state.publish();
    this.#open.set(agent.record.id, agent);
  }

  find(id: string): Agent | undefined {
    const record = this.#unread.delete(id) ? this.#store.readOrSkip(id) : undefined;
    if (record) {
      const agent = this.#create(record, true);
      this.#all.add(agent);
      this.#open.set(id, agent);
    }
    return this.#open.get(id);
  }

  /** The record of an open or a closed agent. */
  recordOf(id: string): AgentRecord {
    const record = this.find(id)?.record ?? this.#store.read(id);
    if (record) return record;
    throw new ClickSmithError(
      "AGENT_NOT_FOUND",
      `There is no agent ${JSON.stringify(id)}. See \`clicksmith agent ls\`.`,
    );
  }

  snapshotOf(id: string): AgentSnapshot {
    return this.find(id)?.state.snapshot() ?? snapshotOf(this.recordOf(id), "closed");
  }

  get(id: string): Agent {
    const agent = this.find(id);
    if (agent && !this.#isClosed) return agent;
    if (agent) throw daemonClosing();
    const way = this.recordOf(id).sandboxed
      ? "Its run is not at work"
      : `Open it with \`clicksmith agent resume ${id}\``;
    throw new ClickSmithError("AGENT_NOT_FOUND", `Agent ${id} is closed. ${way}.`);
  }

  /** The open agents, and those that are still starting. */
  all(): Agent[] {
    for (const id of this.#unread) this.find(id);
    return [...this.#all];
  }

  descendantsOf(id: string): Agent[] {
    return this.all().filter(({ record }) => record.ancestors.includes(id));
  }

  /** Closes an agent and its descendants. They stay stored. */
  async close(agent: Agent): Promise<void> {
    const members = agent.state.isPublic ? [agent, ...this.descendantsOf(agent.record.id)] : [agent];
    await Promise.all(members.map((member) => this.closeAlone(member)));
  }

  async closeAlone(agent: Agent): Promise<void> {
    await agent.stop();
    const { id } = agent.record;
    if (!this.#all.delete(agent)) return;
    if (this.#open.get(id) === agent) {
      this.#open.delete(id);
      this.#store.open.delete(id);
    }
    agent.state.close();
  }

  /** Opening, closing and purging one conversation run one at a time. */
  exclusive<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const forget = (): boolean => this.#queues.get(id) === last && this.#queues.delete(id);
    const last: Promise<unknown> = result.then(forget, forget);
    this.#queues.set(id, last);
    return result;
  }

  /** Ends all work. The agents stay open, for the next daemon. */
  async stopAll(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((agent) => agent.stop(DAEMON_STOPPED)));
  }
}
