import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import type { Interpreter, Message } from "./dialect.js";
import { otherThan, type Server, type Side } from "./side.js";

export interface RelayOptions {
  interpreter: Interpreter;
  /** Hears each message of either server. */
  onMessage(message: Message, from: Side): void;
  /** Changes the text of the second server's messages. */
  translate(text: string): string;
  onClose(): void;
}

const acceptor = new WebSocketServer({ noServer: true });

/** One tab's hot-reload socket. A tab reloads if that closes, so it stays open while the server behind it changes. */
export class Relay {
  readonly #request: IncomingMessage;
  readonly #options: RelayOptions;
  readonly #servers: Partial<Record<Side, WebSocket>> = {};
  #page: WebSocket | undefined;
  #active: Side;

  constructor(request: IncomingMessage, side: Side, options: RelayOptions) {
    this.#request = request;
    this.#active = side;
    this.#options = options;
  }

  /** Accepts the tab only once its server has, so that the server's own checks of origin and token hold. */
  open(socket: Duplex, head: Buffer, server: Server): void {
    socket.on("error", () => socket.destroy()).once("close", () => this.close());
    const { origin, host } = this.#request.headers;
    this.#connect(this.#active, server, { host, ...(origin && { origin }) })
      .once("close", () => this.#page ?? socket.destroy())
      // In the same tick, or the first message could be missed.
      .once("open", () =>
        acceptor.handleUpgrade(this.#request, socket, head, (page) => {
          this.#page = page.on("error", () => page.terminate());
          page.on("message", (data: Buffer, isBinary) => this.#fromPage(data, isBinary));
        }),
      );
  }

  /** Has the other server follow what the tab holds. It may first have compiled a route, so the tab's list is sent each time. */
  async standBy(server: Server): Promise<boolean> {
    const side = otherThan(this.#active);
    let socket = this.#servers[side];
    // With no origin, Vite asks for no token. The tab has only its first server's.
    socket ??= this.#connect(side, server, {});
    if (socket.readyState === WebSocket.CONNECTING) await once(socket, "open").catch(() => {});
    if (socket.readyState !== WebSocket.OPEN) return false;
    for (const message of this.#options.interpreter.replay()) socket.send(JSON.stringify(message));
    return true;
  }

  get isOpen(): boolean {
    return this.#page !== undefined;
  }

  get canSwitch(): boolean {
    return this.#servers[otherThan(this.#active)]?.readyState === WebSocket.OPEN;
  }

  switch(): void {
    this.#active = otherThan(this.#active);
    const message = this.#options.interpreter.switchTo(this.#active);
    if (message) this.#page?.send(JSON.stringify(message));
  }

  /** Leaves the tab with no news until it reloads, which closing its socket could make it do twice. */
  detach(): void {
    for (const side of ["own", "second"] as const) this.drop(side);
  }

  drop(side: Side): void {
    const socket = this.#servers[side];
    delete this.#servers[side];
    socket?.terminate();
  }

  close(): void {
    this.detach();
    this.#page?.terminate();
    this.#options.onClose();
  }

  #connect(side: Side, { url, headers }: Server, more: object): WebSocket {
    const protocols = this.#request.headers["sec-websocket-protocol"]?.split(/,\s*/) ?? [];
    const socket = new WebSocket(url.replace("http", "ws") + this.#request.url, protocols, {
      headers: { ...headers, ...more } as Record<string, string>,
      perMessageDeflate: false,
      rejectUnauthorized: false,
    });
    this.#servers[side] = socket;
    return socket
      .on("error", () => {})
      .on(
        "message",
        (data: Buffer, isBinary) => this.#servers[side] === socket && this.#fromServer(side, data, isBinary),
      )
      .once("close", () => {
        if (this.#servers[side] !== socket) return;
        delete this.#servers[side];
        if (side === this.#active) this.close();
      });
  }

  #fromServer(side: Side, data: Buffer, isBinary: boolean): void {
    // Next sends React's debug data so, for a request that this server has answered.
    if (isBinary) return this.#page?.send(data);
    const text = side === "second" ? this.#options.translate(String(data)) : String(data);
    const message = parse(text);
    if (!message) return side === this.#active ? this.#page?.send(text) : undefined;
    this.#options.onMessage(message, side);
    const passed = this.#options.interpreter.toPage(message, side, this.#active);
    if (passed) this.#page?.send(passed === message ? text : JSON.stringify(passed));
  }

  #fromPage(data: Buffer, isBinary: boolean): void {
    const message = isBinary ? undefined : parse(String(data));
    for (const side of ["own", "second"] as const) {
      const socket = this.#servers[side];
      const passed = message && this.#options.interpreter.toServer(message, side, this.#active);
      if (socket?.readyState !== WebSocket.OPEN) continue;
      if (passed) socket.send(JSON.stringify(passed));
      else if (!message && side === this.#active) socket.send(data, { binary: isBinary });
    }
  }
}

function parse(text: string): Message | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value && typeof value === "object" ? (value as Message) : undefined;
  } catch {
    return undefined;
  }
}
