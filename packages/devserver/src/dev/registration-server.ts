import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { AppServer } from "@clicksmith/protocol";
import type { Register } from "../link/register.js";

/** Takes registrations from the servers that the dev script starts. The returned URL holds a secret. */
export async function startRegistrationServer(register: Register, signal: AbortSignal): Promise<string> {
  const secret = `/${randomBytes(16).toString("hex")}`;
  const server = http.createServer((request, response) => {
    if (request.url !== secret) return void response.writeHead(404).end();
    (json(request) as Promise<AppServer>).then(register).then(
      (access) => response.end(JSON.stringify(access)),
      () => response.writeHead(503).end(),
    );
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", signal }), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`;
}
