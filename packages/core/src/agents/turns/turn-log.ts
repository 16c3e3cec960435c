import type { AgentStreamEvent, TimelineItem } from "@clicksmith/protocol";
import type { EventBus } from "../../storage/event-bus.js";
import type { TurnEnd } from "../drivers/driver.js";

type WithoutTurn<Event> = Event extends unknown ? Omit<Event, "turnId"> : never;

export interface UserMessage {
  text: string;
  messageId?: string;
}

const BATCH = 256;

/** Writes one turn's events to its agent's log. The items of one tick share a write. */
export class TurnLog {
  readonly #events: EventBus;
  readonly #agentId: string;
  readonly #turnId: string;
  readonly #attempt: (write: () => void) => void;
  #unwritten: AgentStreamEvent[] = [];

  /** `attempt` runs the writes that no caller waits for, and takes their failure. */
  constructor(events: EventBus, agentId: string, turnId: string, attempt = (write: () => void) => write()) {
    this.#events = events;
    this.#agentId = agentId;
    this.#turnId = turnId;
    this.#attempt = attempt;
  }

  begin(message: UserMessage | undefined): void {
    this.write({ type: "turn_started" });
    if (!message) return;
    this.write({
      type: "timeline",
      item: { type: "user_message", text: message.text, messageId: message.messageId },
    });
  }

  item(item: TimelineItem): void {
    const count = this.#unwritten.push({ type: "timeline", turnId: this.#turnId, item });
    if (count === 1) process.nextTick(() => this.#attempt(() => this.#flush()));
    if (count === BATCH) this.#flush();
  }

  end(end: TurnEnd): void {
    if (end.status === "completed") this.write({ type: "turn_completed", usage: end.usage });
    else if (end.status === "failed") this.write({ type: "turn_failed", error: end.error });
    else this.write({ type: "turn_canceled" });
  }

  write(event: WithoutTurn<AgentStreamEvent>): void {
    this.#unwritten.push({ ...event, turnId: this.#turnId });
    this.#flush();
  }

  #flush(): void {
    if (this.#unwritten.length === 0) return;
    const [agentId, timestamp] = [this.#agentId, new Date().toISOString()];
    const records = this.#unwritten.splice(0).map((event) => ({ agentId, timestamp, event }));
    this.#events.log("agent", agentId).append(...records);
  }
}
