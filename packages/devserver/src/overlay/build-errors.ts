import type { HotPayload, ViteDevServer } from "vite";
import { type BuildError, readViteError } from "../util/build-error.js";
import { browserSideOf } from "./browser-side.js";

/** Calls `listener` with each error that Vite shows in the page. */
export function onBuildError(server: ViteDevServer, listener: (error: BuildError) => void): void {
  const { hot } = browserSideOf(server);
  const send = hot.send.bind(hot) as (...args: unknown[]) => void;
  hot.send = (...args: unknown[]) => {
    const payload = args[0] as HotPayload;
    if (payload.type === "error") listener(readViteError(payload.err));
    send(...args);
  };
}
