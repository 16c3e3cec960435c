import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type DaemonService, unauthorized } from "@clicksmith/core";
import { ClickSmithError, LIMITS, SOCKET_PROTOCOL } from "@clicksmith/protocol";
import type { FastifyInstance } from "fastify";
// Not loaded on first use: an upgrade may have removed it by then, and replacing the daemon needs its socket.
import { WebSocketServer } from "ws";
import { callerOf, checkHostAndOrigin } from "../access.js";
import { failureOf, statusOf } from "../failure.js";
import { Connection } from "./connection.js";

const GOING_AWAY = 1001;
const CLOSE_MS = 250;

export function addWebSocket(app: FastifyInstance, service: DaemonService): void {
  const server = createSocketServer();

  const upgrade = async (request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> => {
    await checkHostAndOrigin(service, request);
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname !== "/ws")
      throw new ClickSmithError("NOT_FOUND", `There is no socket at ${pathname}. Use /ws.`);
    const caller = callerOf(service, request);
    if (caller.role === "anyone") throw unauthorized();
    const isLive = searchParams.get("live") !== "0";
    server.handleUpgrade(request, stream, head, (socket) =>
      new Connection({ service, caller, socket, stream }).open(isLive),
    );
  };

  // A browser is not told why an upgrade failed, so its client asks again over plain HTTP.
  app.get("/ws", ({ raw }) => {
    if (callerOf(service, raw).role === "anyone") throw unauthorized();
    throw new ClickSmithError("BAD_REQUEST", "This is the daemon's WebSocket. Connect to it with ws://.");
  });

  app.server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    upgrade(request, stream, head).catch((error) => refuse(stream, failureOf(service, error)));
  });

  app.addHook("preClose", async () => {
    // The service closes first, so that its last events still reach the sockets.
    await service.close();
    for (const socket of server.clients) {
      socket.close(GOING_AWAY, "The daemon stopped.");
      // A reader that has stalled would never answer the close.
      setTimeout(() => socket.terminate(), CLOSE_MS).unref();
    }
  });
}

function createSocketServer(): WebSocketServer {
  return new WebSocketServer({
    noServer: true,
    // Past this, ws closes the socket. The margin lets a frame just over the limit get an answer that names it.
    maxPayload: 2 * LIMITS.requestBytes,
    handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL) && SOCKET_PROTOCOL,
  });
}

function refuse(stream: Duplex, failure: ClickSmithError): void {
  const status = statusOf(failure);
  const body = JSON.stringify(failure.toBody());
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}
