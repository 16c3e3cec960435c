import type { Duplex } from "node:stream";
import type { EventLog } from "@clicksmith/core";
import type { WebSocket } from "ws";

const BUFFER_BYTES = 1024 * 1024;
const PAGE_BYTES = 128 * 1024;
const MAX_QUEUED_BYTES = 32 * 1024 * 1024;
const TRY_AGAIN_LATER = 1013;

/** Events that are still to be sent. They are read from their log when their turn comes. */
interface Range {
  log: EventLog;
  after: number;
  last: number;
}

/** Sends one socket's frames in order. A slow reader costs a bounded buffer: it catches up from the logs. */
export class Outbox {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  #queue: (string | Range)[] = [];
  #queuedBytes = 0;
  /** Each log's range in the queue that has not begun, and so can still grow. */
  readonly #waiting = new Map<EventLog, Range>();
  #isPumping = false;

  constructor(socket: WebSocket, stream: Duplex) {
    this.#socket = socket;
    this.#stream = stream;
  }

  send(frame: object): void {
    const text = JSON.stringify(frame);
    if (this.#canSendNow()) return this.#write(text);
    this.#queuedBytes += text.length;
    if (this.#queuedBytes <= MAX_QUEUED_BYTES) return this.#enqueue(text);
    this.#queue = [];
    this.#socket.close(
      TRY_AGAIN_LATER,
      "This reader fell too far behind. Reconnect, and subscribe with `after`.",
    );
  }

  sendLogged(log: EventLog, seq: number, line: string): void {
    if (this.#canSendNow()) return this.#write(frameOf(log, line));
    const waiting = this.#waiting.get(log);
    if (waiting) waiting.last = seq;
    else this.replay(log, seq - 1);
  }

  replay(log: EventLog, after: number): void {
    if (after >= log.lastSeq) return;
    const range = { log, after, last: log.lastSeq };
    this.#waiting.set(log, range);
    this.#enqueue(range);
  }

  #canSendNow(): boolean {
    return !this.#isPumping && this.#socket.bufferedAmount < BUFFER_BYTES;
  }

  #enqueue(item: string | Range): void {
    this.#queue.push(item);
    if (this.#isPumping) return;
    this.#isPumping = true;
    this.#pump().catch(() => this.#socket.terminate());
  }

  async #pump(): Promise<void> {
    while (this.#queue.length > 0) {
      for (const item of this.#queue.splice(0)) {
        if (typeof item !== "string") await this.#sendRange(item);
        else await this.#sendText(item);
      }
    }
    this.#isPumping = false;
  }

  async #sendText(text: string): Promise<void> {
    if (this.#socket.bufferedAmount >= BUFFER_BYTES) await this.#drained();
    this.#queuedBytes -= text.length;
    this.#write(text);
  }

  async #sendRange(range: Range): Promise<void> {
    // If the range could grow while it is sent, a busy log would hold back the rest of the queue.
    if (this.#waiting.get(range.log) === range) this.#waiting.delete(range.log);
    for (let { after } = range; after < range.last; ) {
      await this.#drained();
      const { entries } = range.log.read(after, PAGE_BYTES);
      for (const { seq, line } of entries) if (seq <= range.last) this.#write(frameOf(range.log, line));
      after = entries.at(-1)?.seq ?? range.last;
    }
  }

  /** Waits until the reader has taken what was sent, and lets other requests have their turn. */
  async #drained(): Promise<void> {
    await new Promise<void>((resolve) => {
      if (!this.#stream.writableNeedDrain) return void setImmediate(resolve);
      const go = (): void => {
        this.#stream.off("drain", go).off("close", go);
        setImmediate(resolve);
      };
      this.#stream.on("drain", go).on("close", go);
    });
    if (this.#socket.readyState !== this.#socket.OPEN) throw new Error("The socket closed.");
  }

  /** The frames of one tick go out in one write. */
  #write(text: string): void {
    if (this.#stream.writableCorked === 0) {
      this.#stream.cork();
      process.nextTick(() => this.#stream.uncork());
    }
    this.#socket.send(text);
  }
}

/** A run's or session's log line is a whole frame. An agent's is the payload of one. */
function frameOf({ kind }: EventLog, line: string): string {
  return kind === "agent" ? `{"type":"session","message":{"type":"agent_stream","payload":${line}}}` : line;
}
