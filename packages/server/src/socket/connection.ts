import { setMaxListeners } from "node:events";
import type { Duplex } from "node:stream";
import type { Caller, DaemonService } from "@clicksmith/core";
import {
  ClickSmithError,
  ClientFrame,
  LIMITS,
  type Operation,
  type OperationName,
  operations,
  PROTOCOL_VERSION,
  parse,
} from "@clicksmith/protocol";
import type { WebSocket } from "ws";
import { failureOf, tooLarge } from "../failure.js";
import { parseJson } from "../parse-json.js";
import { Outbox } from "./outbox.js";
import { Subscriptions } from "./subscriptions.js";

const POLICY_VIOLATION = 1008;
const BY_MESSAGE = new Map(
  (Object.entries(operations) as [OperationName, Operation][]).flatMap(([name, { message }]) =>
    message ? [[message, name]] : [],
  ),
);

interface ConnectionOptions {
  service: DaemonService;
  caller: Caller;
  socket: WebSocket;
  stream: Duplex;
}

/** Answers one socket's frames. */
export class Connection {
  readonly #options: ConnectionOptions;
  readonly #outbox: Outbox;
  readonly #closed = new AbortController();

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#outbox = new Outbox(options.socket, options.stream);
    setMaxListeners(0, this.#closed.signal);
  }

  open(isLive: boolean): void {
    const { service, caller, socket } = this.#options;
    const subscriptions = new Subscriptions(service, this.#outbox, caller, isLive);
    const forget = service.credentials.onRevoked((revoked) => {
      if (JSON.stringify(revoked) === JSON.stringify(caller))
        socket.close(POLICY_VIOLATION, "This credential was revoked.");
    });
    this.#closed.signal.addEventListener("abort", forget);

    // Frames are taken in order, so that a pong proves that an earlier subscription's replay has arrived.
    let handled = this.#greet(subscriptions).catch((error) => this.#sendError(error));
    socket.on("message", (bytes: Buffer) => {
      handled = handled
        .then(() => this.#handleFrame(bytes, subscriptions))
        .catch((error) => this.#sendError(error));
    });
    // ws closes the socket by itself after an error.
    socket.on("error", (error) => service.log.debug("A socket failed.", error));
    socket.on("close", () => this.#closed.abort());
  }

  async #greet(subscriptions: Subscriptions): Promise<void> {
    const { service, caller } = this.#options;
    const { agents } = ["devserver", "waiter", "looker"].includes(caller.role)
      ? { agents: [] }
      : await service.listAgents({}, { caller });
    if (this.#closed.signal.aborted) return;
    this.#outbox.send({
      type: "session",
      message: { type: "session_state", payload: { agents, protocolVersion: PROTOCOL_VERSION } },
    });
    const stop = service.events.listen((announcement) => subscriptions.deliver(announcement));
    this.#closed.signal.addEventListener("abort", stop);
  }

  async #handleFrame(bytes: Buffer, subscriptions: Subscriptions): Promise<void> {
    const { socket } = this.#options;
    if (socket.readyState !== socket.OPEN) return;
    const value = parseJson(bytes, "frame");
    const isTooLarge = bytes.length > LIMITS.requestBytes;
    const id = value.id ?? undefined;
    // A frame with an id gets a reply, even if the rest of it is invalid.
    if (value.type === "session" && ["string", "number", "undefined"].includes(typeof id)) {
      return void this.#answer(id, async () =>
        isTooLarge ? Promise.reject(tooLarge("frame")) : this.#call(value),
      );
    }
    if (isTooLarge) throw tooLarge("frame");
    const frame = parse(ClientFrame, value);
    if (frame.type === "subscribe") await subscriptions.add(frame);
    else this.#outbox.send({ type: "pong" });
  }

  #call(value: unknown): Promise<unknown> {
    const { type, ...input } = (parse(ClientFrame, value) as Extract<ClientFrame, { type: "session" }>)
      .message;
    const name = BY_MESSAGE.get(type);
    if (name)
      return this.#options.service.call(name, input, {
        caller: this.#options.caller,
        signal: this.#closed.signal,
      });
    const known = [...BY_MESSAGE.keys()].join(", ");
    throw new ClickSmithError(
      "BAD_REQUEST",
      `There is no message type ${JSON.stringify(type.slice(0, 100))}. Use one of ${known}.`,
    );
  }

  async #answer(id: unknown, call: () => Promise<unknown>): Promise<void> {
    try {
      const result = await call();
      if (id !== undefined) this.#outbox.send({ type: "reply", id, result });
    } catch (error) {
      if (this.#closed.signal.aborted) return;
      const failure = failureOf(this.#options.service, error).toBody();
      const payload = { status: "error", message: failure.error, code: failure.code };
      this.#outbox.send(
        id === undefined
          ? { type: "session", message: { type: "status", payload } }
          : { type: "reply", id, error: failure },
      );
    }
  }

  #sendError(error: unknown): void {
    this.#outbox.send({ type: "error", ...failureOf(this.#options.service, error).toBody() });
  }
}
