import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type AppServer, ClickSmithError } from "@clicksmith/protocol";
import { forward, forwardUpgrade } from "../gateway/forward.js";
import { Gateway, type GatewayOptions } from "../gateway/gateway.js";

/** Takes an app's port on loopback, and passes its traffic through a gateway to where its server has moved. */
export async function startProxy(
  app: AppServer,
  movedPort: number,
  options: GatewayOptions,
  signal: AbortSignal,
): Promise<void> {
  const target = `http://localhost:${movedPort}`;
  const gateway = new Gateway(options);

  // A browser may take `localhost` for either address.
  for (const host of ["127.0.0.1", "::1"]) {
    const server = http.createServer({ requestTimeout: 0 }, (request, response) =>
      gateway.handle(request, response, () => forward(request, response, target, { cache: true })),
    );
    server.on("upgrade", (request, socket, head) => forwardUpgrade(request, socket, head, target));
    gateway.attach(server);
    await once(server.listen({ port: app.port, host, signal }), "listening").catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code === "EADDRINUSE") {
          throw new ClickSmithError(
            "PORT_IN_USE",
            `The app's port, ${app.port}, is in use. Stop what listens there, or change the port.`,
          );
        }
        // A machine may have no IPv6.
        if (host !== "::1") throw error;
      },
    );
    signal.addEventListener("abort", () => server.closeAllConnections());
  }
  void untilListening(movedPort, signal).then(() => signal.aborted || gateway.announce(app));
}

async function untilListening(port: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const socket = net.connect(port, "localhost");
    const isUp = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isUp) return;
    await sleep(25);
  }
}
