import type { Plugin } from "vite";
import { splitId } from "../util/module-id.js";
import type { Overlay } from "./overlay.js";

/**
 * A module joins Vite's graph only once it has been read. A flip during that first read has nothing to
 * invalidate, and Vite would go on serving the version from before it. This plugin must precede the one that loads modules.
 */
export function guardFirstLoads(overlay: Overlay): Plugin {
  const loading = new Map<string, ReturnType<Overlay["get"]>>();
  return {
    name: "clicksmith:first-loads",
    applyToEnvironment: ({ name }) => name === "client",
    load: {
      order: "pre",
      handler(id) {
        // Vite 5 has no environments, and no previews by hot reload either.
        if (this.environment?.mode === "dev" && !this.environment.moduleGraph.getModuleById(id))
          loading.set(id, overlay.get(splitId(id).file));
      },
    },
    transform: {
      order: "pre",
      handler(_, id) {
        const read = loading.get(id);
        if (!loading.delete(id) || read === overlay.get(splitId(id).file)) return;
        if (this.environment.mode !== "dev") return;
        const { moduleGraph, hot } = this.environment;
        const module = moduleGraph.getModuleById(id);
        if (module) moduleGraph.invalidateModule(module);
        // The page that asked still gets the old version, and cannot take a hot update for it yet.
        hot.send({ type: "full-reload" });
      },
    },
  };
}
