import { ClickSmithError, ERROR_STATUS, type ErrorCode } from "@clicksmith/protocol/lite";
import { platform } from "#platform";
import { readBytes } from "../http/body.js";
import type { Endpoint } from "../http/endpoint.js";
import { Cursor, type Subscription } from "./cursor.js";
import type { ConnectionEvent, EventFrame } from "./events.js";
import { Link } from "./link.js";

export interface ConnectionOptions {
  /** False hears no event until `subscribe()`. */
  live?: boolean;
  /** False stays closed when the socket breaks. */
  reconnect?: boolean;
}

export type FrameListener = (frame: EventFrame | ConnectionEvent) => void;

const FIRST_RETRY_MS = 50;
const LAST_RETRY_MS = 1000;

/** A socket that comes back by itself, and then replays what it missed. */
export class ReconnectingSocket {
  readonly #endpoint: Endpoint;
  readonly #options: Required<ConnectionOptions>;
  readonly #listeners = new Set<FrameListener>();
  /** Set from the first socket until the connection closes. */
  #cursor: Cursor | undefined;
  #link: Promise<Link> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #state: "new" | "open" | "lost" | "closed" = "new";

  constructor(endpoint: Endpoint, { live = true, reconnect = true }: ConnectionOptions) {
    this.#endpoint = endpoint;
    this.#options = { live, reconnect };
  }

  get state(): "new" | "open" | "lost" | "closed" {
    return this.#state;
  }

  get hearsAll(): boolean {
    return this.#state === "open" && this.#cursor?.hearsAll === true;
  }

  listen(listener: FrameListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async connect(): Promise<void> {
    if (this.#state === "closed") this.#state = "new";
    await this.link();
  }

  /** The open socket. It opens one if need be, unless the connection was closed. */
  link(): Promise<Link> {
    if (this.#state === "closed") return Promise.reject(closedError());
    if (this.#link) return this.#link;
    const opening: Promise<Link> = this.#open(() => this.#link === opening).catch((error: unknown) => {
      if (this.#link === opening) this.#link = undefined;
      throw error;
    });
    this.#link = opening;
    return opening;
  }

  async subscribe(subscription: Subscription): Promise<void> {
    await (await this.link()).subscribe(subscription);
    this.#cursor?.add(subscription);
  }

  async close(error = closedError()): Promise<void> {
    if (this.#state === "closed") return;
    const link = this.#link;
    clearTimeout(this.#retry);
    this.#state = "closed";
    this.#link = undefined;
    this.#cursor = undefined;
    this.#emit({ type: "connection", state: "closed", error });
    await link?.then((open) => open.close(), ignore);
  }

  async #open(isWanted: () => boolean): Promise<Link> {
    await this.#endpoint.requireSameProtocol();
    const { url, authHeader } = this.#endpoint.address;
    const resumes = this.#cursor !== undefined;
    const cursor = this.#cursor ?? new Cursor(this.#options.live);
    const address = new URL(cursor.hearsAll && !resumes ? "/ws" : "/ws?live=0", url.replace(/^http/, "ws"));

    let catchesUp = resumes;
    const link: Link = new Link(await platform.openSocket(address, authHeader), (frame) => {
      if (!isWanted()) return;
      // Subscriptions may overlap. Only a replay that the user asks for may repeat an event.
      if (cursor.advance(frame) || !catchesUp) this.#emit(frame);
      if (cursor.isCrowded) cursor.compact(() => link.ping()).catch(ignore);
    });
    try {
      await link.opened.catch((error: unknown) => this.#explain(error));
      if (resumes) await Promise.all(cursor.resume().map((each) => link.subscribe(each).catch(unlessGone)));
      if (!isWanted()) throw closedError();
    } catch (error) {
      await link.close();
      throw error;
    }
    catchesUp = false;
    this.#cursor = cursor;
    this.#state = "open";
    void link.closed.then(() => isWanted() && this.#lose());
    if (resumes) this.#emit({ type: "connection", state: "restored" });
    return link;
  }

  /** A browser hides why an upgrade was refused, so ask again over plain HTTP. */
  async #explain(error: unknown): Promise<never> {
    this.#endpoint.forget();
    await this.#endpoint.greet();
    const refusal = await readBytes(this.#endpoint.request({ method: "GET", path: "/ws" })).catch(
      (why) => why,
    );
    throw isFinal(refusal) ? refusal : error;
  }

  #lose(): void {
    this.#link = undefined;
    this.#endpoint.forget();
    if (!this.#options.reconnect) {
      return void this.close(
        new ClickSmithError("DISCONNECTED", "The daemon closed the socket. Call connect()."),
      );
    }
    this.#state = "lost";
    this.#retryIn(FIRST_RETRY_MS);
    this.#emit({ type: "connection", state: "lost" });
  }

  #retryIn(delay: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.link().catch((error: unknown) => {
        if (this.#state !== "lost") return;
        if (isFinal(error)) void this.close(error);
        else this.#retryIn(Math.min(delay * 2, LAST_RETRY_MS));
      });
    }, delay);
  }

  #emit(frame: EventFrame | ConnectionEvent): void {
    for (const listener of this.#listeners) {
      try {
        listener(frame);
      } catch (error) {
        console.error("A listener of a DaemonClient threw:", error);
      }
    }
  }
}

/** Trying again would get the same answer. */
function isFinal(error: unknown): error is ClickSmithError {
  return (
    error instanceof ClickSmithError && (error.code === "PROTOCOL_MISMATCH" || hasStatus(error, 401, 403))
  );
}

/** What was subscribed to may have expired or been deleted since. */
function unlessGone(error: ClickSmithError): void {
  if (!hasStatus(error, 404)) throw error;
}

function hasStatus({ code }: ClickSmithError, ...statuses: number[]): boolean {
  return statuses.includes((ERROR_STATUS as Record<ErrorCode, number>)[code]);
}

function closedError(): ClickSmithError {
  return new ClickSmithError(
    "DISCONNECTED",
    "This client is closed. Call connect() to use its socket again.",
  );
}

function ignore(): void {}
