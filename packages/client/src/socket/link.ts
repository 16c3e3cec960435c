import type { DaemonFrame } from "@clicksmith/protocol";
import { ClickSmithError } from "@clicksmith/protocol/lite";
import { encode } from "../encode.js";
import type { RawSocket } from "../platform/platform.js";
import type { Subscription } from "./cursor.js";
import type { EventFrame } from "./events.js";

interface Pending {
  resolve(result?: unknown): void;
  reject(error: unknown): void;
}

/** One socket. It pairs each request with its answer, and fails those that are left when it closes. */
export class Link {
  /** Settles on the daemon's first frame, after which no live event is missed. */
  readonly opened: Promise<unknown>;
  readonly closed: Promise<void>;
  readonly #socket: RawSocket;
  readonly #onEvent: (frame: EventFrame) => void;
  readonly #replies = new Map<string | number, Pending>();
  // These answers carry no id, and come in the order of their requests.
  readonly #queues = { pong: [] as Pending[], subscribed: [] as Pending[] };
  #nextId = 1;
  #isOver = false;

  constructor(socket: RawSocket, onEvent: (frame: EventFrame) => void) {
    this.#socket = socket;
    this.#onEvent = onEvent;
    // A close follows every error.
    socket.addEventListener("error", () => {});
    this.closed = new Promise((resolve) => socket.addEventListener("close", () => resolve(this.#end())));
    this.opened = new Promise((resolve, reject) => {
      socket.addEventListener("close", () => reject(disconnected()));
      socket.addEventListener("message", ({ data }) => {
        resolve(undefined);
        if (!this.#isOver) this.#receive(JSON.parse(data as string) as DaemonFrame);
      });
    });
  }

  async request(message: object, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const id = this.#nextId++;
    const abort = (): void => this.#replies.get(id)?.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await this.#ask({ type: "session", id, message }, (pending) => this.#replies.set(id, pending));
    } finally {
      this.#replies.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  async ping(): Promise<void> {
    await this.#ask({ type: "ping" }, (pending) => this.#queues.pong.push(pending));
  }

  async subscribe(subscription: Subscription): Promise<void> {
    await this.#ask({ ...subscription, type: "subscribe" }, (pending) =>
      this.#queues.subscribed.push(pending),
    );
  }

  close(): Promise<void> {
    this.#end();
    this.#socket.close();
    return this.closed;
  }

  #ask(frame: object, keep: (pending: Pending) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#isOver) throw disconnected();
      this.#socket.send(encode(frame));
      keep({ resolve, reject });
    });
  }

  #receive(frame: DaemonFrame): void {
    switch (frame.type) {
      case "pong":
      case "subscribed":
        return this.#queues[frame.type].shift()?.resolve();
      case "reply": {
        const pending = this.#replies.get(frame.id);
        return frame.error
          ? pending?.reject(ClickSmithError.fromBody(frame.error))
          : pending?.resolve(frame.result);
      }
      case "error": {
        // Every other request is refused in a reply of its own.
        const pending = this.#queues.subscribed.shift();
        return pending ? pending.reject(new ClickSmithError(frame.code, frame.error)) : this.#onEvent(frame);
      }
      default:
        return this.#onEvent(frame);
    }
  }

  #end(): void {
    this.#isOver = true;
    const { pong, subscribed } = this.#queues;
    for (const pending of [...this.#replies.values(), ...pong.splice(0), ...subscribed.splice(0)]) {
      pending.reject(disconnected());
    }
  }
}

function disconnected(): ClickSmithError {
  return new ClickSmithError(
    "DISCONNECTED",
    "The socket closed before the daemon answered. Check whether the call took effect, then try again.",
  );
}
