// On a second server, lets the daemon wait until the files that it wrote are what is served.
import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import { json } from "node:stream/consumers";
import { SKIP_HEADER, WRITTEN_PATH, type Written } from "@clicksmith/protocol/lite";

/** Resolves once a bundler serves the files, or with false if it cannot tell. */
type WrittenCheck = (written: Written, request: IncomingMessage) => Promise<boolean>;

const CHECK = Symbol.for("clicksmith.writtenCheck");

export function setWrittenCheck(check: WrittenCheck): void {
  Reflect.set(globalThis, CHECK, check);
}

export function answerWritten(server: net.Server): void {
  const emit = server.emit.bind(server);
  server.emit = (event: string, ...args: unknown[]) => {
    const [request, response] = args as [IncomingMessage, ServerResponse];
    if (event !== "request" || request.url !== WRITTEN_PATH || !request.headers[SKIP_HEADER])
      return emit(event, ...args);
    const check = Reflect.get(globalThis, CHECK) as WrittenCheck | undefined;
    void json(request)
      .then((written) => check?.(written as Written, request))
      .catch(() => false)
      .then((isServed) => response.writeHead(isServed ? 204 : 501).end());
    return true;
  };
}
