import { unescape as decode } from "node:querystring";
import type { Plugin } from "vite";
import type { Overlay } from "./preview/overlay.js";

const STATE_FOLDER = ".clicksmith";

/** Keeps Vite out of `.clicksmith/`: a sandbox's `tsconfig.json` would reload the page, and runs hold prompts. */
export function hideState(overlay: Overlay): Plugin {
  const isState = (file: string): boolean =>
    overlay.pathInRepo(file.replaceAll("\\", "/"))?.split("/")[0] === STATE_FOLDER;
  return {
    name: "clicksmith:hide-state",
    config: ({ server }) =>
      server?.watch === null ? undefined : { server: { watch: { ignored: [isState] } } },
    configureServer: {
      order: "pre",
      handler(server) {
        // Not `server.fs.deny`, whose defaults a plugin can only replace, and which `fs.strict` can switch off.
        server.middlewares.use((request, response, next) => {
          const [pathname = ""] = (request.url ?? "").split("?");
          const names = decode(decode(pathname)).toLowerCase().split(/[\\/]/);
          if (!names.includes(STATE_FOLDER)) return next();
          response
            .writeHead(403, { "content-type": "text/plain" })
            .end("ClickSmith's state is not served.\n");
        });
      },
    },
  };
}
