import { IncomingMessage } from "node:http";

/**
 * Node hands every request that offers an upgrade to the `upgrade` listener, and Java's client, like `curl --http2`,
 * offers HTTP/2 with each one. In a request of this class only an offer of a WebSocket counts.
 */
export class IncomingRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
