import { messageOf } from "@clicksmith/protocol";
import { deferred } from "../../util/async.js";
import { newId } from "../../util/ids.js";
import type { DriverEvent, TurnEnd, TurnInput } from "../drivers/driver.js";
import type { Engine } from "../engine.js";
import type { RunTurn } from "../run-agent.js";
import { Transcript } from "./transcript.js";
import { TurnLog, type UserMessage } from "./turn-log.js";

export type TurnRequest =
  | { message: UserMessage; input: TurnInput | RunTurn["prepare"]; onOutput?: RunTurn["onOutput"] }
  /** The provider began it by itself. */
  | { message?: undefined; result: Promise<TurnEnd>; onOutput?: undefined };

export type TurnOutcome = TurnEnd & { lastMessage: string };

/** One turn, from its acceptance to its end. */
export class Turn {
  readonly id = newId();
  readonly request: TurnRequest;
  readonly log: TurnLog;
  readonly transcript: Transcript;
  readonly done = deferred<TurnOutcome>();
  readonly stopped = deferred<TurnEnd>();
  /** How it ends, whatever the provider goes on to say. */
  stoppedAs: TurnEnd | undefined;
  /** Fires when the provider has been silent for too long. */
  watchdog: NodeJS.Timeout | undefined;
  readonly #stopping = new AbortController();

  constructor({ context, patience }: Engine, agentId: string, request: TurnRequest) {
    this.request = request;
    this.log = new TurnLog(context.events, agentId, this.id, (write) => this.attempt(write));
    this.transcript = new Transcript(this.log, request.onOutput !== undefined, patience.turnChars);
  }

  stop(end: TurnEnd): void {
    this.stoppedAs ??= end;
    this.stopped.resolve(this.stoppedAs);
    this.#stopping.abort();
  }

  /** What to send to the provider, or else the end of the turn that it is already at. */
  async content(): Promise<TurnInput | { result: Promise<TurnEnd> }> {
    const { request } = this;
    if (!request.message) return request;
    return typeof request.input === "function" ? request.input(this.#stopping.signal) : request.input;
  }

  hear(event: Extract<DriverEvent, { type: "item" | "stderr" }>): void {
    if (this.stoppedAs?.status === "failed") return;
    this.watchdog?.refresh();
    this.attempt(() => {
      if (event.type === "stderr") return this.request.onOutput?.("stderr", event.chunk);
      this.transcript.add(event.item);
      if (event.item.type === "assistant_message") this.request.onOutput?.("stdout", event.item.text);
    });
  }

  /** A fault of ours, such as a full disk, fails this turn and never reaches the driver. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.stop(failure(error));
    }
  }
}

export function failure(error: unknown): TurnEnd {
  return { status: "failed", error: messageOf(error) };
}
