import { BEARER_PROTOCOL_PREFIX, ClickSmithError, SOCKET_PROTOCOL } from "@clicksmith/protocol/lite";
import type { Platform } from "./platform.js";

export const platform: Platform = {
  async request(url, request) {
    const { status, body } = await fetch(url, { ...request, cache: "no-store" });
    return { status, body: chunksOf(body) };
  },

  async openSocket(url, authHeader) {
    const bearer = authHeader ? [authHeader.replace(/^Bearer +/i, BEARER_PROTOCOL_PREFIX)] : [];
    return new WebSocket(url, [SOCKET_PROTOCOL, ...bearer]);
  },

  locate() {
    throw new ClickSmithError(
      "NO_DAEMON",
      "A browser cannot look for a daemon. Pass its url and a paired credential to `new DaemonClient()`.",
    );
  },
};

// Not every browser can iterate over a stream.
async function* chunksOf(body: ReadableStream<Uint8Array> | null): AsyncIterable<Uint8Array> {
  if (!body) return;
  const reader = body.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
