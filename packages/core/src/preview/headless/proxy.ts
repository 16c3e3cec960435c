import { once } from "node:events";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type net from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { isLoopback, messageOf } from "@clicksmith/protocol";
import { errorCode } from "../../util/files.js";
import { OpenRequests } from "./open-requests.js";
import {
  endsLogin,
  isGraphqlRead,
  isHotReload,
  isNavigation,
  isRead,
  isSourceFile,
} from "./request-rules.js";
import { Traffic } from "./traffic.js";
import { openTunnel, originOfTunnel } from "./tunnel.js";

const MAX_QUERY_BYTES = 1024 * 1024;
const CODE = /^(?:script|style)$/;

export interface AppRoutes {
  /** The app's own address, which the page keeps. */
  app: URL;
  /** For each port of the user's dev servers, the address of its copy. */
  copies: ReadonlyMap<number, URL>;
}

/**
 * The headless browser's only way out. It serves a second server at the app's own origin, and holds back whatever
 * could write. Unlike interception in the page, it also sees workers and WebSockets.
 */
export class ReadOnlyProxy {
  readonly requests = new OpenRequests();
  traffic: Traffic;
  /** Whether the page has the user's login, which a request must not end. */
  guardsLogin = false;
  /** Between visits no page loads, so one that reloads as it is left cannot come back. */
  isVisiting = false;
  readonly #routes: AppRoutes;
  readonly #server = http.createServer({ maxHeaderSize: 256 * 1024, requestTimeout: 0 });
  readonly #agents = {
    "http:": new http.Agent({ keepAlive: true }),
    "https:": new https.Agent({ keepAlive: true }),
  };
  readonly #sockets = new Set<Duplex>();

  constructor(routes: AppRoutes) {
    this.#routes = routes;
    this.traffic = new Traffic(routes.app.origin);
    this.#server
      .on("connection", (socket) => this.#track(socket))
      .on(
        "connect",
        (request, socket) => void openTunnel(this.#server, request, socket).catch(() => socket.destroy()),
      )
      .on(
        "request",
        (request, response) => void this.#answer(request, response).catch(() => response.destroy()),
      )
      .on("upgrade", (request, socket) => this.#upgrade(request, socket));
  }

  /** Gives the address to name as the browser's proxy. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${(this.#server.address() as net.AddressInfo).port}`;
  }

  close(): void {
    this.#server.close();
    for (const each of [...this.#sockets, ...Object.values(this.#agents)]) each.destroy();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = urlOf(request);
    if (!url) return void response.writeHead(400).end();
    const { method = "GET", headers } = request;
    const isDocument = isNavigation(headers);
    const isOwn = url.origin === this.#routes.app.origin;
    const mayBeQuery = method === "POST" && Number(headers["content-length"]) <= MAX_QUERY_BYTES;
    const body = mayBeQuery ? await buffer(request) : undefined;
    const reads = isRead(method, url) || (body !== undefined && isGraphqlRead(body.toString()));
    const isCopy = this.#copyOf(url) !== undefined;
    const logsOut =
      this.guardsLogin && endsLogin(url.pathname + url.search) && !(isCopy && isSourceFile(url));
    if (!reads || (isDocument && !(isOwn && this.isVisiting)) || logsOut) {
      this.traffic.hold(method, url);
      // A navigation that gets 204 leaves the page where it is.
      return void response.writeHead(isDocument ? 204 : 503).end();
    }

    // What an earlier document asked for says nothing of this one.
    if (isDocument) this.traffic = new Traffic(url.origin);
    const { traffic } = this;
    traffic.hasReachedCopy ||= isCopy;
    const isImage = isCopy && headers["sec-fetch-dest"] === "image";
    const end = (): void => this.requests.end(request);
    const purpose = isDocument ? "page" : CODE.test(String(headers["sec-fetch-dest"])) ? "code" : "data";
    this.requests.begin(request, isCopy && purpose !== "data");
    // A date has whole seconds, and a file may change twice in one.
    if (isCopy) delete headers["if-modified-since"];
    if (isImage) delete headers["if-none-match"];
    const left = new AbortController();
    response.on("close", () => {
      end();
      if (!response.writableFinished) left.abort();
    });
    const answer = await this.#read(url, request, body, left.signal).catch((error: unknown) => {
      if (!left.signal.aborted) traffic.fail(method, url, errorCode(error) || messageOf(error));
      traffic.hasLostCopy ||= isCopy && !left.signal.aborted;
      throw error;
    });
    const { statusCode = 502 } = answer;
    if (isDocument) traffic.status = statusCode;
    if (statusCode >= 400) traffic.fail(method, url, statusCode, purpose);
    if (answer.headers["content-type"]?.startsWith("text/event-stream")) end();
    if (isCopy) this.#showAsOwn(url, answer);
    if (isImage) traffic.hashImage(url, answer);
    response.writeHead(statusCode, answer.headers).flushHeaders();
    pipeline(answer, response, () => {});
  }

  /** A server may close an idle connection just as it is used again. A read can be repeated. */
  #read(
    url: URL,
    request: IncomingMessage,
    body: Buffer | undefined,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const upstream = this.#send(url, request, signal).end(body);
      let isAnswered = false;
      upstream.on("response", (answer) => {
        isAnswered = true;
        resolve(answer);
      });
      upstream.on("error", (error) => {
        const isStale = !isAnswered && upstream.reusedSocket && errorCode(error) === "ECONNRESET";
        if (isStale) resolve(this.#read(url, request, body, signal));
        else reject(error);
      });
    });
  }

  /** The server may talk. Of what the page says, only hot reload gets through. */
  #upgrade(request: IncomingMessage, socket: Duplex): void {
    const url = urlOf(request);
    if (!url) return void socket.destroy();
    const upstream = this.#send(url, request).end();
    this.requests.begin(request, false);
    upstream.on("close", () => this.requests.end(request));
    upstream.on("error", () => socket.destroy()).on("response", () => socket.destroy());
    upstream.on("upgrade", ({ headers }, server, head) => {
      this.#track(server);
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      socket.write(head);
      pipeline(server, socket, () => {});
      socket.on("close", () => server.destroy()).on("end", () => socket.destroy());
      if (this.#copyOf(url) && isHotReload(url, request.headers)) socket.pipe(server);
      else socket.once("data", () => this.traffic.hold("WebSocket", url)).resume();
    });
  }

  #send(
    url: URL,
    { method, headers: { "proxy-connection": _, ...headers } }: IncomingMessage,
    signal?: AbortSignal,
  ): http.ClientRequest {
    const copy = this.#copyOf(url);
    const isTls = (copy ?? url).protocol === "https:";
    return (isTls ? https : http).request(url, {
      method,
      headers,
      signal,
      agent: this.#agents[isTls ? "https:" : "http:"],
      ...(copy && { protocol: copy.protocol, hostname: copy.hostname, port: copy.port }),
      // Only the user's own browser may trust a certificate for local development.
      rejectUnauthorized: !copy && !isLoopback(url.hostname),
    });
  }

  #copyOf(url: URL): URL | undefined {
    const { app, copies } = this.#routes;
    const isLocal = url.hostname === app.hostname || isLoopback(url.hostname);
    return isLocal ? copies.get(portOf(url)) : undefined;
  }

  #showAsOwn(url: URL, { headers }: IncomingMessage): void {
    // Vite's bundled packages say `immutable`, and have their hash in their address.
    if (!(url.searchParams.has("v") && headers["cache-control"]?.includes("immutable")))
      headers["cache-control"] = "no-cache";
    const location = URL.parse(headers.location ?? "");
    if (location && location.port === this.#copyOf(url)?.port)
      headers.location = url.origin + location.pathname + location.search + location.hash;
  }

  #track(socket: Duplex): void {
    this.#sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => this.#sockets.delete(socket));
  }
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}

/** A website can make a browser send an ordinary request here, but never one of a proxy's two forms. */
function urlOf({ socket, url = "" }: IncomingMessage): URL | null {
  const address = URL.parse((originOfTunnel(socket) ?? "") + url);
  return address && /^https?:$/.test(address.protocol) ? address : null;
}
