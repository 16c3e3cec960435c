import type { IncomingMessage } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { SKIP_HEADER, WRITTEN_PATH, type Written } from "@clicksmith/protocol/lite";
import type { Plugin } from "vite";
import { VITE_PROTOCOL } from "../gateway/handover/vite.js";

/** The watcher never reports a file that the app's config has it ignore. */
const WATCHER_MS = 2000;

/** On a second server, lets the daemon wait until Vite has noticed the files that it wrote. */
export function awaitWrites(): Plugin {
  return {
    name: "clicksmith:await-writes",
    configureServer({ watcher, middlewares, moduleGraph, config }) {
      const noticedAt = new Map<string, number>();
      watcher.on("all", (_, file) => noticedAt.set(file, Date.now()));

      async function untilNoticed({ files, since }: Written): Promise<void> {
        const watched = files.filter(
          (file) => file.startsWith(config.root + path.sep) || moduleGraph.getModulesByFile(file),
        );
        const deadline = Date.now() + WATCHER_MS;
        while (Date.now() < deadline && watched.some((file) => (noticedAt.get(file) ?? 0) < since))
          await sleep(5);
        // Vite does this only after every plugin has handled the change.
        for (const file of files) moduleGraph.onFileChange(file);
      }

      middlewares.use((request, response, next) => {
        if (request.url !== WRITTEN_PATH || !request.headers[SKIP_HEADER]) return next();
        json(request)
          .then((written) => untilNoticed(written as Written))
          .then(() => takeLastMessage(request, config.base))
          .then(() => response.writeHead(204).end(), next);
      });
    },
  };
}

/** With no page open, Vite keeps its last reload or error for the next one, which has the new files already. */
async function takeLastMessage({ socket }: IncomingMessage, base: string): Promise<void> {
  const { WebSocket } = await import("ws");
  const url = `${"encrypted" in socket ? "wss" : "ws"}://127.0.0.1:${socket.localPort}${base}`;
  const page = new WebSocket(url, VITE_PROTOCOL, { rejectUnauthorized: false, handshakeTimeout: 250 });
  // The app's config may have moved the socket, or turned it off.
  await new Promise((resolve) =>
    page
      .on("open", () => page.close())
      .on("close", resolve)
      .on("error", resolve),
  );
}
