import fs from "node:fs/promises";
import { createRequire } from "node:module";
import { canStamp, type StampOptions } from "@clicksmith/markup";
import type { Plugin, ResolvedConfig } from "vite";
import type { Overlay } from "../overlay/overlay.js";
import { isWholeFile, splitId } from "../util/module-id.js";
import { openStampCache, stampOnce } from "./stamp-cache.js";

/** Stamps the user's own elements with their place in the source, for the server and the browser alike. */
export function stampSource(overlay: Overlay, cacheDir: () => string | undefined): Plugin {
  let cache: string | undefined;
  let jsx: StampOptions["jsx"];
  const stamped = async (code: string, absolute: string): Promise<string | undefined> => {
    const file = overlay.pathInRepo(absolute);
    if (!file || !canStamp(file) || /(?:^|\/)node_modules\//.test(file)) return undefined;
    return stampOnce(code, { file, jsx }, cache);
  };

  return {
    name: "clicksmith:stamp",
    configResolved(config) {
      jsx = jsxOf(config);
    },
    configureServer() {
      const folder = cacheDir();
      cache = folder && openStampCache(folder);
    },
    transform: {
      order: "pre",
      async handler(source, id) {
        const { file, query } = splitId(id);
        const code = isWholeFile(query) ? await stamped(source, file) : undefined;
        // Lines stay where they were, so the maps of later plugins hold.
        return code === undefined ? undefined : { code, map: null };
      },
    },
    transformIndexHtml: {
      order: "pre",
      async handler(html, { filename }) {
        const previewed = overlay.get(filename)?.toString();
        if (previewed !== undefined) return (await stamped(previewed, filename)) ?? previewed;
        // A server may pass in a page that it has rendered, whose lines are no file's.
        const isTheFile = html === (await fs.readFile(filename, "utf8").catch(() => undefined));
        return isTheFile ? stamped(html, filename) : undefined;
      },
    },
    // Vue decides what to update by reading the file, and must see what it will be given.
    handleHotUpdate: {
      order: "pre",
      handler(context) {
        const { file, read } = context;
        context.read = async () => {
          const source = overlay.get(file)?.toString() ?? (await read());
          return (file.endsWith(".vue") && (await stamped(source, file))) || source;
        };
      },
    },
  };
}

/** What compiles this app's JSX, if it is only one thing. */
function jsxOf({ plugins, root }: ResolvedConfig): StampOptions["jsx"] {
  const has = (pattern: RegExp): boolean => plugins.some(({ name }) => pattern.test(name));
  if (has(/solid|qwik|preact/)) return undefined;
  if (has(/vue-?jsx/)) return has(/react/) ? undefined : "vue";
  try {
    createRequire(`${root}/`).resolve("react-dom");
    return "react";
  } catch {
    return undefined;
  }
}
