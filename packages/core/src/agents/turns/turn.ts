import { messageOf } from "@clicksmith/protocol";
import type { EventBus } from "../../storage/event-bus.js";
import { deferred } from "../../util/async.js";
import { newId } from "../../util/ids.js";
import type { DriverEvent, TurnEnd, TurnInput } from "../drivers/driver.js";
import { Transcript } from "./transcript.js";
import { TurnLog, type UserMessage } from "./turn-log.js";

/** Gets the agent's text as `stdout`. If it throws, the turn fails with that message. */
export type OnOutput = (stream: "stdout" | "stderr", chunk: string) => void;

export type TurnRequest =
  | { message: UserMessage; input: TurnInput | Promise<TurnInput>; onOutput?: OnOutput }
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

  constructor(agentId: string, request: TurnRequest, events: EventBus, turnChars: number) {
    this.request = request;
    this.log = new TurnLog(events, agentId, this.id, (write) => this.attempt(write));
    this.transcript = new Transcript(this.log, request.onOutput !== undefined, turnChars);
  }

  /** Aborts when the turn is stopped. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  stop(end: TurnEnd): void {
    this.stoppedAs ??= end;
    this.stopped.resolve(this.stoppedAs);
    this.#stopping.abort();
  }

  /** What to send to the provider, or the result of a turn that the provider began by itself. */
  async content(): Promise<TurnInput | { result: Promise<TurnEnd> }> {
    const { request } = this;
    return request.message ? request.input : request;
  }

  receive(event: Extract<DriverEvent, { type: "item" | "stderr" }>): void {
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
