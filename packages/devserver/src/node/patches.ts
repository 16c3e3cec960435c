// Vite has no way to add a plugin from outside its config, so one call is added to its source as it loads.
import type { LoadFnOutput } from "node:module";
import { INJECT, NOT_HOOKED } from "./role.js";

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

const PATCHES: Patch[] = [
  {
    // Every way of starting Vite ends in `resolveConfig`. Vite+ ships its own copy under `dist/vite`.
    tool: "Vite",
    files: /\/(?:(?:rolldown-)?vite\/dist|dist\/vite)\/node\/chunks\/[^/]+\.js(?:$|\?)/,
    marker: "function resolveConfig(",
    find: /^async function resolveConfig\(inlineConfig, command[^)]*\) \{/m,
    replacement: `$& if (command === "serve") inlineConfig = await ${callOf(INJECT)}(inlineConfig);`,
  },
];

export const PATCHED_FILES = new RegExp(PATCHES.map(({ files }) => files.source).join("|"));

/** `file` is a path or a URL. */
export function patchSource(file: string, source: string): string {
  const patch = PATCHES.find(({ files, marker }) => files.test(file) && source.includes(marker));
  if (!patch || source.includes('Symbol.for("clicksmith.')) return source;
  // This may run in the hook's thread, so the module itself gives the warning.
  if (!patch.find.test(source)) return `${source}\n${callOf(NOT_HOOKED)}("${patch.tool}");\n`;
  return source.replace(patch.find, patch.replacement);
}

export function patchLoaded(url: string, loaded: LoadFnOutput): LoadFnOutput {
  if (!PATCHED_FILES.test(url) || !loaded.source) return loaded;
  const source = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  return { ...loaded, source: patchSource(url, source) };
}
