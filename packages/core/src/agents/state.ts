import { EventEmitter, once } from "node:events";
import { type AgentSnapshot, messageOf, type SessionOutboundMessage } from "@clicksmith/protocol";
import type { Engine } from "./engine.js";
import { type AgentRecord, snapshotOf } from "./store/record.js";

/** An agent's record and status. Each change is stored and then announced, from `publish` until `close`. */
export class AgentState {
  record: AgentRecord;
  /** Whether an accepted message has yet to be dealt with. */
  isWorking = false;
  readonly #engine: Engine;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #phase: "private" | "public" | "closed";

  constructor(engine: Engine, record: AgentRecord, isPublic: boolean) {
    this.#engine = engine;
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
    const { store } = this.#engine;
    this.record = { ...this.record, updatedAt: new Date().toISOString() };
    store.write(this.record);
    if (!this.record.sandboxed) store.open.add(this.record.id);
    this.#phase = "public";
    this.#tell();
  }

  /** For what a caller asked for: if it cannot be stored, it throws and nothing has changed. */
  commit(changes: Partial<AgentRecord>): void {
    const record = { ...this.record, ...changes, updatedAt: new Date().toISOString() };
    if (this.isPublic) this.#engine.store.write(record);
    this.record = record;
    this.#tell();
  }

  /** For what has already happened, whether or not it can be stored. */
  note(changes: Partial<AgentRecord>): void {
    try {
      this.commit(changes);
    } catch (error) {
      this.#engine.context.log.error(messageOf(error));
      this.remember(changes);
      this.#tell();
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
    this.#engine.context.events.announce({ type: "agent", agentId: this.record.id, message });
  }

  #tell(): void {
    if (this.isPublic) this.announce({ type: "agent_state", payload: this.snapshot() });
    this.#changes.emit("change");
  }
}
