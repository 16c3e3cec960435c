import type { Plugin } from "vite";
import { STATE_FOLDER } from "../gateway/state-folder.js";
import type { Overlay } from "../overlay/overlay.js";
import { TEMP_PREFIX } from "../overlay/temp-folder.js";

/** Keeps Vite's watcher out of our folders, where a sandbox's `tsconfig.json` would reload the page. */
export function unwatchOwnFolders(overlay: Overlay): Plugin {
  const isOurs = (file: string): boolean =>
    file.includes(TEMP_PREFIX) || overlay.pathInRepo(file)?.split("/")[0] === STATE_FOLDER;
  return {
    name: "clicksmith:unwatch",
    config: ({ server }) =>
      server?.watch === null ? undefined : { server: { watch: { ignored: [isOurs] } } },
  };
}
