import { type AgentStreamRecord, type TimelineItem, WITHDRAWN } from "@clicksmith/protocol";

export type TimelineBlock = TimelineItem | { type: "note"; text: string };

/** An agent's events as a reader sees them: fragments joined, and each tool call and to-do list in one place. */
export class Timeline {
  /** A changed block is a new object. */
  readonly blocks: TimelineBlock[] = [];
  /** The sequence numbers of the first and the last event added. */
  firstSeq = 0;
  seq = 0;
  #turnId = "";
  /** The indexes of this turn's blocks that later events update. */
  readonly #places = new Map<string, number>();

  add({ seq, event }: AgentStreamRecord): void {
    if (seq <= this.seq) return;
    this.firstSeq ||= seq;
    this.seq = seq;
    if (event.type === "timeline") this.#addItem(event.item, event.turnId);
    if (event.type === "permission_resolved" && event.resolution.behavior === "deny")
      this.#note(
        event.resolution.message === WITHDRAWN.message ? "Withdrawn before it was answered" : "Denied",
      );
    if (event.type === "turn_canceled") this.#note("Stopped");
    if (event.type === "turn_failed") this.#addItem({ type: "error", message: event.error }, event.turnId);
    if (event.type === "turn_canceled" || event.type === "turn_failed" || event.type === "turn_completed")
      this.#endTurn();
  }

  #addItem(item: TimelineItem, turnId: string): void {
    const last = turnId === this.#turnId ? this.blocks.at(-1) : undefined;
    this.#turnId = turnId;
    if ((item.type === "assistant_message" || item.type === "reasoning") && last?.type === item.type) {
      this.blocks[this.blocks.length - 1] = { ...item, text: last.text + item.text };
    } else if (item.type === "tool_call" || item.type === "todo") {
      const key = item.type === "todo" ? "todo" : `call ${item.callId}`;
      const place = this.#places.get(key) ?? this.blocks.length;
      this.#places.set(key, place);
      this.blocks[place] = { ...this.blocks[place], ...item };
    } else if (!(item.type === "error" && last?.type === "error" && last.message === item.message)) {
      this.blocks.push(item);
    }
  }

  #note(text: string): void {
    this.blocks.push({ type: "note", text });
  }

  /** A call that was cut short never reports its end. */
  #endTurn(): void {
    for (const place of this.#places.values()) {
      const block = this.blocks[place];
      if (block?.type === "tool_call" && block.status === "running")
        this.blocks[place] = { ...block, status: "canceled" };
    }
    this.#places.clear();
  }
}
