import { stripVTControlCharacters } from "node:util";
import type { HotPayload, ViteDevServer } from "vite";
import { splitId } from "../util/module-id.js";
import { browserSideOf } from "./browser-side.js";

export interface BuildError {
  message: string;
  /** An absolute path, or empty. */
  file: string;
  line: number | undefined;
}

/** Calls `listener` with each error that Vite shows in the page. */
export function onBuildError(server: ViteDevServer, listener: (error: BuildError) => void): void {
  const { hot } = browserSideOf(server);
  const send = hot.send.bind(hot) as (...args: unknown[]) => void;
  hot.send = (...args: unknown[]) => {
    const payload = args[0] as HotPayload;
    if (payload.type === "error") {
      const { message, frame, id, loc } = payload.err;
      listener({
        message: stripVTControlCharacters([message, frame].filter(Boolean).join("\n")),
        file: splitId(loc?.file ?? id ?? "").file,
        line: loc?.line,
      });
    }
    send(...args);
  };
}
