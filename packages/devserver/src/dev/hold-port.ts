import { once } from "node:events";
import net from "node:net";
import { ClickSmithError } from "@clicksmith/protocol";

/** Listens on a loopback port. Connections wait until the returned function is given a server for them. */
export async function holdPort(port: number, signal: AbortSignal): Promise<(server: net.Server) => void> {
  let handTo!: (server: net.Server) => void;
  const served = new Promise<net.Server>((resolve) => (handTo = resolve));
  const sockets = new Set<net.Socket>();
  signal.addEventListener("abort", () => sockets.forEach((socket) => socket.destroy()));

  function accept(socket: net.Socket): void {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    void served.then((server) => {
      server.emit("connection", socket);
      socket.resume();
    });
  }

  // A browser may take `localhost` for either address.
  for (const host of ["127.0.0.1", "::1"]) {
    const listener = net.createServer({ pauseOnConnect: true, noDelay: true }, accept);
    await once(listener.listen({ port, host, signal }), "listening").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "EADDRINUSE") {
        throw new ClickSmithError(
          "PORT_IN_USE",
          `The app's port, ${port}, is in use. Stop what listens there, or change the port.`,
        );
      }
      // A machine may have no IPv6.
      if (host !== "::1") throw error;
    });
  }
  return handTo;
}
