import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { PageState } from "../page/boot.js";

/** The WebSockets of an app's open pages. Messages go only to the page. */
export class Pages {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });

  accept(request: IncomingMessage, socket: Duplex, head: Buffer, state: PageState): void {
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
