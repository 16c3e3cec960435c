import { EventEmitter, once } from "node:events";
import { type AgentSnapshot, messageOf, type SessionOutboundMessage } from "@clicksmith/protocol";
import type { EventBus } from "../storage/event-bus.js";
import { now } from "../util/clock.js";
import type { Logger } from "../util/log.js";
import type { AgentStore } from "./store/agent-store.js";
import { type AgentRecord, snapshotOf } from "./store/record.js";

/** An agent's record and status. Each change is stored and then announced, from `publish` until `close`. */
export class AgentState {
  record: AgentRecord;
  /** Whether an accepted message has yet to be dealt with. */
  isWorking = false;
  readonly #store: AgentStore;
  readonly #events: EventBus;
  readonly #log: Logger;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #phase: "private" | "public" | "closed";

  constructor(record: AgentRecord, isPublic: boolean, store: AgentStore, events: EventBus, log: Logger) {
    this.#store = store;
    this.#events = events;
    this.#log = log;
    this.record = record;
    this.#phase = isPublic ? "public" : "private";
  }

  get isPublic(): boolean {
    return this.#phase === "public";
  }

  snapshot(): AgentSnapshot {
    if (this.#phase === "closed") return snapshotOf(this.record, "closed");
    if (this.isWorking) return snapshotOf(this.record, "running");
    return snapshotOf(this.record, this.record.lastError === undefined ? "idle" : "error");
  }

  publish(): void {
    this.record = { ...this.record, updatedAt: now() };
    this.#store.write(this.record);
    if (!this.record.sandboxed) this.#store.open.add(this.record.id);
    this.#phase = "public";
    this.#notify();
  }

  /** For what a caller asked for: if it cannot be stored, it throws and nothing has changed. */
  commit(changes: Partial<AgentRecord>): void {
    const record = { ...this.record, ...changes, updatedAt: now() };
    if (this.isPublic) this.#store.write(record);
    this.record = record;
    this.#notify();
  }

  /** For what has already happened, whether or not it can be stored. */
  note(changes: Partial<AgentRecord>): void {
    try {
      this.commit(changes);
    } catch (error) {
      this.#log.error(messageOf(error));
      this.remember(changes);
      this.#notify();
    }
  }

  /** For what no snapshot shows, and can wait to be stored with the next change. */
  remember(changes: Partial<AgentRecord>): void {
    this.record = { ...this.record, ...changes };
  }

  /** From here on nothing is stored, so no late write can bring a purged agent back. */
  close(): void {
    const wasPublic = this.isPublic;
    this.#phase = "closed";
    if (wasPublic) this.announce({ type: "agent_state", payload: this.snapshot() });
    this.#changes.emit("change");
  }

  async until(isReached: (agent: AgentSnapshot) => boolean, signal?: AbortSignal): Promise<AgentSnapshot> {
    for (;;) {
      const agent = this.snapshot();
      if (isReached(agent)) return agent;
      await once(this.#changes, "change", { signal });
    }
  }

  announce(message: SessionOutboundMessage): void {
    this.#events.announce({ type: "agent", agentId: this.record.id, message });
  }

  #notify(): void {
    if (this.isPublic) this.announce({ type: "agent_state", payload: this.snapshot() });
    this.#changes.emit("change");
  }
}
