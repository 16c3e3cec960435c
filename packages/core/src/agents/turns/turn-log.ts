import type { AgentStreamEvent, PermissionResponse, TimelineItem } from "@clicksmith/protocol";
import type { EventBus } from "../../store/event-bus.js";
import type { TurnEnd } from "../drivers/driver.js";

type WithoutTurn<Event> = Event extends unknown ? Omit<Event, "turnId"> : never;

export interface UserMessage {
  text: string;
  messageId?: string;
}

/** The answer that the log gives to a request that nobody can answer any more. */
export const WITHDRAWN: PermissionResponse = { behavior: "deny", message: "The request was withdrawn." };

/** Writes one turn's events to its agent's log. */
export class TurnLog {
  readonly #events: EventBus;
  readonly #agentId: string;
  readonly #turnId: string;

  constructor(events: EventBus, agentId: string, turnId: string) {
    this.#events = events;
    this.#agentId = agentId;
    this.#turnId = turnId;
  }

  begin(message: UserMessage | undefined): void {
    this.write({ type: "turn_started" });
    if (message) this.item({ type: "user_message", text: message.text, messageId: message.messageId });
  }

  item(item: TimelineItem): void {
    this.write({ type: "timeline", item });
  }

  end(end: TurnEnd): void {
    if (end.status === "completed") this.write({ type: "turn_completed", usage: end.usage });
    else if (end.status === "failed") this.write({ type: "turn_failed", error: end.error });
    else this.write({ type: "turn_canceled" });
  }

  write(event: WithoutTurn<AgentStreamEvent>): void {
    this.#events.log("agent", this.#agentId).append({
      agentId: this.#agentId,
      timestamp: new Date().toISOString(),
      event: { ...event, turnId: this.#turnId },
    });
  }
}
