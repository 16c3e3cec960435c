// Bundlers have no way to add a plugin from outside their config, so one call is added to their source as they load.
import type { LoadFnOutput } from "node:module";
import { INJECT, NOT_HOOKED, ON_COMPILER } from "./role.js";

interface Patch {
  tool: string;
  /** The files that may hold the code. */
  files: RegExp;
  /** Tells the one file that must be patched from the others. */
  marker: string;
  find: RegExp;
  replacement: string;
}

const callOf = (key: symbol): string => `globalThis[Symbol.for("${key.description}")]`;

/** Vite+ ships its own copy under `dist/vite`. */
export const VITE_FILES = /\/(?:(?:rolldown-)?vite\/dist|dist\/vite)\/node\/chunks\/[^/]+\.js(?:$|\?)/;

const PATCHES: Patch[] = [
  {
    // Every way of starting Vite ends in `resolveConfig`.
    tool: "Vite",
    files: VITE_FILES,
    marker: "function resolveConfig(",
    find: /^async function resolveConfig\(inlineConfig, command[^)]*\) \{/m,
    replacement: `$& if (command === "serve") inlineConfig = await ${callOf(INJECT)}(inlineConfig);`,
  },
  {
    // By then the user's plugins are applied, and the rules are not compiled yet. Rspack minifies its names.
    tool: "webpack or Rspack",
    files: /\/(?:webpack\/lib\/webpack|@rspack\/core\/dist\/index)\.js(?:$|\?)/,
    marker: "createCompiler",
    find: /(?<![.\w$])([\w$]+)\.hooks\.environment\.call\(\)/,
    replacement: `${callOf(ON_COMPILER)}?.($1), $&`,
  },
];

/** `file` is a path or a URL. */
export function patchSource(file: string, source: string): string {
  const patch = PATCHES.find(({ files, marker }) => files.test(file) && source.includes(marker));
  if (!patch || source.includes('Symbol.for("clicksmith.')) return source;
  // This may run in the hook's thread, so the module itself gives the warning.
  if (!patch.find.test(source)) return `${source}\n${callOf(NOT_HOOKED)}("${patch.tool}");\n`;
  return source.replace(patch.find, patch.replacement);
}

export function patchLoaded(url: string, loaded: LoadFnOutput): LoadFnOutput {
  if (!PATCHES.some(({ files }) => files.test(url)) || !loaded.source) return loaded;
  const source = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  return { ...loaded, source: patchSource(url, source) };
}
