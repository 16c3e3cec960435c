import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ResolvedConfig } from "vite";
import { shortHash } from "../util/hash.js";
import { splitId } from "../util/module-id.js";
import type { Overlay } from "./overlay.js";
import { STYLESHEET } from "./style-imports.js";
import type { TempFolder } from "./temp-folder.js";

/** Edits a stylesheet so that Tailwind sees the previewed files. `reached` is its text and that of its imports. */
export type Tailwind = (code: string, id: string, reached: string[]) => string;

const MAKES_UTILITIES =
  /@tailwind\s+utilities|@import\s+(?:url\()?["']tailwindcss(?:\/(?:utilities|index)(?:\.css)?)?["']/;
const NEEDS_COMPILER = /@(?:import|reference|apply|theme|variant|tailwind)\b|\btheme\(/;
const CONFIG = /@config\s+["']([^"']+)["']\s*;/;
const CONFIG_FILES = ["js", "cjs", "mjs", "ts", "cts", "mts"].map(
  (extension) => `tailwind.config.${extension}`,
);

export function findTailwind(
  config: ResolvedConfig,
  overlay: Overlay,
  temp: TempFolder,
): Tailwind | undefined {
  const require = createRequire(`${config.root}/`);
  const manifest = require.resolve
    .paths("tailwindcss")
    ?.map((folder) => `${folder}/tailwindcss/package.json`)
    .find(fs.existsSync);
  if (manifest && (require(manifest) as { version: string }).version.startsWith("3.")) {
    return tailwind3(path.dirname(manifest), overlay, temp);
  }
  const hasPlugin = config.plugins.some(({ name }) => name.startsWith("@tailwindcss/"));
  return manifest || hasPlugin ? tailwind4(overlay, temp) : undefined;
}

/** Version 4 scans the folders that `@source` names, and compiles anew only when a file's time has changed. */
function tailwind4(overlay: Overlay, temp: TempFolder): Tailwind {
  const compiled = new Map<string, string>();
  let clock = 0;
  return (code, id, reached) => {
    if (!/\.css(?:$|[?&])/.test(id) || !NEEDS_COMPILER.test(code)) return code;

    // An empty import. Changing its modification time makes Tailwind compile the stylesheet again.
    const timer = temp.writeOnce(`timers/${shortHash(id)}.css`, "");
    if (compiled.get(id) !== code) fs.utimesSync(timer, ++clock, clock);
    compiled.set(id, code);
    const timed = code.replace(
      /^\uFEFF?(?:@charset[^;]*;)?/,
      (start) => `${start}@import "${relativeTo(id, timer)}";`,
    );
    if (!reached.some((text) => MAKES_UTILITIES.test(text))) return timed;

    const folder = path.dirname(temp.writeOnce("classes/empty.txt", ""));
    for (const [file, content] of classSources(overlay)) {
      temp.writeOnce(`classes/${shortHash(content)}${path.extname(file)}`, content);
    }
    return `${timed}\n@source ${JSON.stringify(folder)};\n`;
  };
}

/** Version 3 takes text to scan from its config, so the user's own is wrapped in one that adds the run's, as data. */
function tailwind3(packageFolder: string, overlay: Overlay, temp: TempFolder): Tailwind {
  return (code, id, reached) => {
    const sources = classSources(overlay);
    if (sources.length === 0 || !reached.some((text) => MAKES_UTILITIES.test(text))) return code;
    const named = CONFIG.exec(code)?.[1];
    const own = named
      ? path.resolve(path.dirname(splitId(id).file), named)
      : CONFIG_FILES.map((name) => path.resolve(name)).find(fs.existsSync);
    if (!own) return code;

    const raw = sources.map(([file, content]) => ({
      raw: content.toString(),
      extension: path.extname(file).slice(1),
    }));
    const rawFile = temp.writeOnce(`configs/${shortHash(JSON.stringify(raw))}.json`, JSON.stringify(raw));
    const wrapper = `const [tailwind, own, raw] = ${JSON.stringify([packageFolder, own, rawFile])};
      const config = require(tailwind + "/loadConfig")(own);
      const { content } = require(tailwind + "/resolveConfig")(config);
      const place = (glob) => glob.replace(/^(!?)(.*)/, (_, not, rest) => not + require("path").resolve(own, "..", rest));
      const files = content.files.map((file) => (content.relative && typeof file === "string" ? place(file) : file));
      module.exports = { ...config, content: { ...content, relative: false, files: [...files, ...require(raw)] } };`;
    const file = temp.writeOnce(`configs/${shortHash(wrapper)}.cjs`, wrapper);
    return `${code.replace(CONFIG, "")}\n@config "${relativeTo(id, file)}";\n`;
  };
}

function classSources(overlay: Overlay): [string, Buffer][] {
  return [...overlay.files].filter(
    (entry): entry is [string, Buffer] =>
      entry[1] !== null && !entry[1].includes(0) && !STYLESHEET.test(entry[0]),
  );
}

function relativeTo(id: string, target: string): string {
  return path.relative(path.dirname(splitId(id).file), target);
}
