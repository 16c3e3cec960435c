import type { Plugin } from "vite";
import { isWholeFile, splitId } from "../util/module-id.js";
import { redirectImportsToCopies } from "./copy-stylesheets.js";
import type { Overlay } from "./overlay.js";
import { STYLESHEET, StyleImports } from "./style-imports.js";
import { findTailwind, type Tailwind } from "./tailwind.js";
import type { TempFolder } from "./temp-folder.js";

/** PostCSS, Sass and Tailwind read the disk for themselves, so a stylesheet is told where else to look. */
export function previewStylesheets(overlay: Overlay, temp: TempFolder): Plugin {
  let imports: StyleImports;
  let tailwind: Tailwind | undefined;

  const edit = async (source: string, id: string, watch: (file: string) => void): Promise<string> => {
    const { file } = splitId(id);
    const sheets = await imports.reach(file, source);
    const code = redirectImportsToCopies(file, sheets, overlay, temp);
    // The compilers now report the copies as dependencies, so the originals must be watched here.
    if (code !== source) for (const sheet of sheets.keys()) if (sheet !== file) watch(sheet);
    const texts = [...sheets.values()].map((sheet) => sheet.code);
    return tailwind?.(code, id, texts) ?? code;
  };

  return {
    name: "clicksmith:stylesheets",
    configResolved(config) {
      imports = new StyleImports(config, overlay);
      tailwind = findTailwind(config, overlay, temp);
    },
    transform: {
      order: "pre",
      handler(source, id, options) {
        if ((!tailwind && overlay.files.size === 0) || options?.ssr || id.includes("/node_modules/"))
          return undefined;
        const { file, query } = splitId(id);
        const isStylesheet = isWholeFile(query)
          ? STYLESHEET.test(file)
          : STYLESHEET.test(id) && id.includes("lang.");
        if (!isStylesheet) return undefined;
        return edit(source, id, (sheet) => this.addWatchFile(sheet)).then((code) => ({ code, map: null }));
      },
    },
  };
}
