import type { IncomingMessage } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Plugin } from "vite";
import { VITE_PROTOCOL } from "../gateway/handover/vite.js";
import { setWatchEventsHandler, setWrittenCheck } from "../node/written.js";
import { WatchLog } from "./watch-log.js";

/** The watcher never reports a file that it is told to ignore, as it is when another tool compiles the app. */
const WATCHER_MS = 3000;

/** On a second server, has Vite notice the files that the daemon wrote, and says when it has. */
export function awaitWrites(): Plugin {
  return {
    name: "clicksmith:await-writes",
    configureServer({ watcher, moduleGraph, config, httpServer }) {
      // As middleware, Vite is only a part of what builds the app.
      if (!httpServer) return;
      const log = new WatchLog(watcher);
      const isWatched = (file: string): boolean =>
        file.startsWith(config.root + path.sep) || moduleGraph.getModulesByFile(file) !== undefined;

      setWatchEventsHandler(async ({ events, since }) => {
        if (config.server.watch === null) return false;
        await log.emitMissed({ events: events.filter(({ file }) => isWatched(file)), since });
        return true;
      });

      setWrittenCheck(async ({ files, since }, request) => {
        if (config.server.watch === null) return false;
        const watched = files.filter(isWatched);
        const deadline = Date.now() + WATCHER_MS;
        while (watched.some((file) => !log.hasNoticed(file, since))) {
          if (Date.now() > deadline) return false;
          await sleep(5);
        }
        // Vite does this only after every plugin has handled the change.
        for (const file of files) moduleGraph.onFileChange(file);
        await takeLastMessage(request, config.base);
        return true;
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
