import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { GatewayState } from "../page/boot.js";

/** The WebSockets of an app's open pages. A page says only which route it is on. */
export class Pages {
  onRoute: (() => void) | undefined;
  onVisit: ((route: string) => void) | undefined;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #routes = new WeakMap<WebSocket, Set<string>>();

  get count(): number {
    return this.#sockets.clients.size;
  }

  /** The paths that the open pages have been on since they loaded, the latest last. */
  get routes(): string[] {
    return [...new Set([...this.#sockets.clients].flatMap((page) => [...(this.#routes.get(page) ?? [])]))];
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer, state: GatewayState): void {
    this.#sockets.handleUpgrade(request, socket, head, (page) => {
      const routes = new Set<string>();
      this.#routes.set(page, routes);
      page.on("error", () => page.terminate()).send(JSON.stringify(state));
      page.on("message", (data: Buffer) => {
        const route = String(data);
        if (!/^\/[!-~]*$/.test(route)) return;
        // A server knows nothing of a hash router's routes.
        const path = route.split("#", 1).join();
        routes.delete(path);
        routes.add(path);
        this.onRoute?.();
        this.onVisit?.(route);
      });
    });
  }

  broadcast(state: GatewayState): void {
    for (const page of this.#sockets.clients) page.send(JSON.stringify(state));
  }

  close(): void {
    for (const page of this.#sockets.clients) page.terminate();
  }
}
