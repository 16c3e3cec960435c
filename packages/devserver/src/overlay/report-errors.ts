import { stripVTControlCharacters } from "node:util";
import type { HotPayload, ViteDevServer } from "vite";
import type { DaemonLink } from "../link/daemon-link.js";
import type { Overlay } from "./overlay.js";

/** Passes on to the daemon what Vite shows in its error overlay during a preview. */
export function reportBuildErrors(server: ViteDevServer, overlay: Overlay, link: DaemonLink): void {
  const { hot } = server.environments.client;
  const send = hot.send.bind(hot) as (...args: unknown[]) => void;
  hot.send = (...args: unknown[]) => {
    const payload = args[0] as HotPayload;
    if (payload.type === "error") {
      const { message, frame, id, loc } = payload.err;
      link.report({
        kind: "build",
        message: stripVTControlCharacters([message, frame].filter(Boolean).join("\n")),
        file: overlay.pathInRepo((loc?.file ?? id ?? "").split("?")[0] ?? ""),
        line: loc?.line,
      });
    }
    send(...args);
  };
}
