import type { IncomingMessage, ServerResponse } from "node:http";
import type net from "node:net";
import type { Duplex } from "node:stream";
import { messageOf } from "@clicksmith/protocol";
import type { ProxyServer } from "httpxy";

/** Forwards a request with its `Host` unchanged, so that the target builds URLs with the app's address. */
export function forward(
  request: IncomingMessage,
  response: ServerResponse,
  target: string,
  { cache, isPage }: { cache: boolean; isPage?: boolean },
): void {
  if (!cache) {
    delete request.headers["if-none-match"];
    delete request.headers["if-modified-since"];
  }
  // A server may close an idle connection just as it is used again, so only what can be repeated gets one.
  const isRead = request.method === "GET" || request.method === "HEAD";
  void send(isRead);

  async function send(reuses: boolean): Promise<void> {
    const proxy = await createProxy(target);
    proxy.on("proxyRes", (answer) => {
      const { headers } = answer;
      if (headers.location) headers.location = withoutOrigin(headers.location, target);
      if (!cache) headers["cache-control"] = "no-store";
      // A browser runs no deferred script of a page that broke off, and ours is what would load it again.
      if (isPage && /^text\/html/i.test(headers["content-type"] ?? "") && !headers["content-encoding"])
        response.destroy = () => response.end();
      answer.on("error", () => response.destroy());
    });
    proxy.on("error", (error) => {
      if (response.headersSent) return void response.destroy();
      if (reuses && !response.destroyed) return void send(false);
      // This has no script to hear of the next server, so a tab that gets it tries again.
      const retry = request.method === "GET" && { refresh: "1" };
      response.writeHead(502, { "content-type": "text/plain; charset=utf-8", ...retry });
      response.end(`ClickSmith could not reach the dev server at ${target}: ${messageOf(error)}\n`);
    });
    await proxy.web(request, response, reuses ? {} : { agent: false });
  }
}

export function forwardUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer, target: string): void {
  socket.on("error", () => socket.destroy());
  void createProxy(target).then((proxy) => {
    proxy.on("error", () => socket.destroy());
    return proxy.ws(request, socket as net.Socket, {}, head);
  });
}

async function createProxy(target: string): Promise<ProxyServer> {
  const { createProxyServer } = await import("httpxy");
  // The target is on loopback, and its certificate names the app's host.
  return createProxyServer({ target, secure: false });
}

/** A server that builds a redirect from its own port would send the tab away from the app's origin. */
function withoutOrigin(location: string, target: string): string {
  const url = URL.parse(location);
  if (url?.port !== new URL(target).port) return location;
  return url.pathname.replace(/^\/+/, "/") + url.search + url.hash;
}
