import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { PageState } from "../page/boot.js";

/** The WebSockets of an app's open pages. Messages go only to the page. */
export class Pages {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });

  accept(request: IncomingMessage, socket: Duplex, head: Buffer, state: PageState): void {
    // Any site may open a WebSocket to loopback, and these messages name the project's files.
    if (!request.headers.origin?.endsWith(`//${request.headers.host}`)) return void socket.destroy();
    this.#sockets.handleUpgrade(request, socket, head, (page) => {
      page.on("error", () => page.terminate()).send(JSON.stringify(state));
    });
  }

  broadcast(state: PageState): void {
    for (const page of this.#sockets.clients) page.send(JSON.stringify(state));
  }

  close(): void {
    for (const page of this.#sockets.clients) page.terminate();
  }
}
