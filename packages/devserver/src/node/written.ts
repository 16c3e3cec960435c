// On a second server, takes what the daemon says of the files that it wrote.
import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import { json } from "node:stream/consumers";
import {
  SKIP_HEADER,
  WATCH_EVENTS_PATH,
  type WatchEvents,
  WRITTEN_PATH,
  type Written,
} from "@clicksmith/protocol/lite";

/** Resolves once a bundler serves the files, or with false if it cannot tell. */
type Handler<Body> = (body: Body, request: IncomingMessage) => Promise<boolean>;

/** Global, because a config may load another copy of this package. */
const keyOf = (path: string): symbol => Symbol.for(`clicksmith${path}`);

export function setWrittenCheck(check: Handler<Written>): void {
  Reflect.set(globalThis, keyOf(WRITTEN_PATH), check);
}

export function setWatchEventsHandler(handler: Handler<WatchEvents>): void {
  Reflect.set(globalThis, keyOf(WATCH_EVENTS_PATH), handler);
}

export function answerWritten(server: net.Server): void {
  const emit = server.emit.bind(server);
  server.emit = (event: string, ...args: unknown[]) => {
    const [request, response] = args as [IncomingMessage, ServerResponse];
    const path =
      event === "request" && [WRITTEN_PATH, WATCH_EVENTS_PATH].find((each) => each === request.url);
    if (!path || !request.headers[SKIP_HEADER]) return emit(event, ...args);
    const handler = Reflect.get(globalThis, keyOf(path)) as Handler<unknown> | undefined;
    void json(request)
      .then((body) => handler?.(body, request))
      .catch(() => false)
      .then((isServed) => response.writeHead(isServed ? 204 : 501).end());
    return true;
  };
}
