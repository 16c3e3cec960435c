import type { SubscribeFrame } from "@clicksmith/protocol";
import type { EventFrame } from "./events.js";

export type Subscription = Omit<SubscribeFrame, "type">;

const CROWDED = 256;

/** What a connection listens to and how far it has read, so that a new socket can go on from there. */
export class Cursor {
  readonly #positions = new Map<string, { seq: number; ts: string }>();
  readonly #narrowedTo = new Map<string, Subscription>();
  /** As in the daemon: a new socket hears all until it subscribes, and a subscription to `all` is for good. */
  #breadth: "new" | "narrow" | "all";
  /** Every event before this time has arrived, or was never asked for. */
  #since = new Date().toISOString();
  #newest = this.#since;
  #limit = CROWDED;

  constructor(isLive: boolean) {
    this.#breadth = isLive ? "new" : "narrow";
  }

  get hearsAll(): boolean {
    return this.#breadth !== "narrow";
  }

  /** Records a frame, and says whether it is news. */
  advance(frame: EventFrame): boolean {
    const place = placeOf(frame);
    if (!place) return true;
    if (place.seq <= (this.#positions.get(place.id)?.seq ?? 0)) return false;
    this.#positions.set(place.id, place);
    if (place.ts > this.#newest) this.#newest = place.ts;
    return true;
  }

  /** Records a subscription that the daemon has accepted. */
  add({ after = {}, since, all, ...target }: Subscription): void {
    for (const [id, seq] of Object.entries(after)) {
      if (!this.#positions.has(id)) this.#positions.set(id, { seq, ts: this.#newest });
    }
    if (all && !this.hearsAll) this.#since = since ?? new Date().toISOString();
    this.#breadth = all || this.#breadth === "all" ? "all" : "narrow";
    if (!this.hearsAll) this.#narrowedTo.set(JSON.stringify(target), target);
  }

  /** What a new socket must subscribe to. */
  resume(): Subscription[] {
    const after = Object.fromEntries(Array.from(this.#positions, ([id, { seq }]) => [id, seq]));
    if (!this.hearsAll) return Array.from(this.#narrowedTo.values(), (target) => ({ ...target, after }));
    this.#breadth = "all";
    return [{ all: true, after, since: this.#since }];
  }

  get isCrowded(): boolean {
    return this.hearsAll && this.#positions.size > this.#limit;
  }

  /** Trades the positions of quiet logs for one time. `roundTrip` proves that nothing older is still on its way. */
  async compact(roundTrip: () => Promise<void>): Promise<void> {
    const proven = this.#newest;
    this.#limit = Number.POSITIVE_INFINITY;
    try {
      await roundTrip();
      if (!this.hearsAll) return;
      this.#since = proven;
      for (const [id, { ts }] of this.#positions) if (ts < proven) this.#positions.delete(id);
    } finally {
      this.#limit = this.#positions.size + CROWDED;
    }
  }
}

function placeOf(frame: EventFrame): { id: string; seq: number; ts: string } | undefined {
  if ("seq" in frame)
    return { id: "runId" in frame ? frame.runId : frame.sessionId, seq: frame.seq, ts: frame.ts };
  if (frame.type !== "session" || frame.message.type !== "agent_stream") return undefined;
  const { agentId, seq, timestamp } = frame.message.payload;
  return { id: agentId, seq, ts: timestamp };
}
