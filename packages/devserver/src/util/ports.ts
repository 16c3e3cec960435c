import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;

/** Resolves when a port on loopback accepts connections, or when `signal` aborts. */
export async function untilListening(port: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const socket = net.connect({ port, host: "localhost", autoSelectFamily: true });
    const accepts = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (accepts) return;
    await sleep(POLL_MS, undefined, { ref: false });
  }
}
