import type { Plugin } from "vite";
import { splitId } from "../util/module-id.js";
import { type BrowserSide, browserSideOf } from "./browser-side.js";
import type { Overlay } from "./overlay.js";

/**
 * A module joins Vite's graph only once it has been read. A flip during that first read has nothing to
 * invalidate, and Vite would go on serving the version from before it. This plugin must precede the one that loads modules.
 */
export function guardFirstLoads(overlay: Overlay): Plugin {
  const loading = new Map<string, ReturnType<Overlay["get"]>>();
  let browser: BrowserSide | undefined;
  return {
    name: "clicksmith:first-loads",
    configureServer(server) {
      browser = browserSideOf(server);
    },
    load: {
      order: "pre",
      handler(id, options) {
        if (!options?.ssr && browser && !browser.moduleGraph.getModuleById(id))
          loading.set(id, overlay.get(splitId(id).file));
      },
    },
    transform: {
      order: "pre",
      handler(_, id, options) {
        const read = loading.get(id);
        if (options?.ssr || !browser || !loading.delete(id) || read === overlay.get(splitId(id).file)) return;
        const module = browser.moduleGraph.getModuleById(id);
        if (module) browser.moduleGraph.invalidateModule(module);
        // The page that asked still gets the old version, and cannot take a hot update for it yet.
        browser.hot.send({ type: "full-reload" });
      },
    },
  };
}
