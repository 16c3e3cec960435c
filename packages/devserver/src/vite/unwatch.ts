import type { Plugin } from "vite";
import { STATE_FOLDER } from "../gateway/state-folder.js";
import type { Overlay } from "./preview/overlay.js";
import { SCRATCH_PREFIX } from "./preview/scratch.js";

/** Keeps Vite's watcher out of our folders, where a sandbox's `tsconfig.json` would reload the page. */
export function unwatchOwnFolders(overlay: Overlay): Plugin {
  const isOurs = (file: string): boolean =>
    file.includes(SCRATCH_PREFIX) ||
    overlay.pathInRepo(file.replaceAll("\\", "/"))?.split("/")[0] === STATE_FOLDER;
  return {
    name: "clicksmith:unwatch",
    config: ({ server }) =>
      server?.watch === null ? undefined : { server: { watch: { ignored: [isOurs] } } },
  };
}
