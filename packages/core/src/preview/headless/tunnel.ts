// A browser asks its proxy for a tunnel, for HTTPS and for every WebSocket. We end it here, to see what is in it.
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import tls from "node:tls";

const TLS_HANDSHAKE = 0x16;

const origins = new WeakMap<Duplex, string>();

export function originOfTunnel(socket: Duplex): string | undefined {
  return origins.get(socket);
}

/** Has `server` take the tunnel's content for a connection of its own. */
export async function openTunnel(server: Server, { url }: IncomingMessage, socket: Duplex): Promise<void> {
  socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
  await once(socket, "readable");
  const first = socket.read() as Buffer | null;
  if (!first) return void socket.destroy();
  socket.unshift(first);
  const isTls = first[0] === TLS_HANDSHAKE;
  const inner = isTls
    ? new tls.TLSSocket(socket, {
        isServer: true,
        secureContext: await (await import("./identity.js")).identity,
      })
    : socket;
  origins.set(inner, `${isTls ? "https" : "http"}://${url}`);
  server.emit("connection", inner);
}
