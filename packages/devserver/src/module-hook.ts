// A module hook. Every way of starting Vite ends in its `resolveConfig`, so that is where the plugin joins.
import type { LoadHook } from "node:module";
import { INJECT } from "./node/role.js";

const VITE_CHUNK = /\/(?:rolldown-)?vite\/dist\/node\/chunks\//;
const RESOLVE_CONFIG = /^async function resolveConfig\(inlineConfig, command[^)]*\) \{/m;
const JOIN = `if (command === "serve") inlineConfig = await globalThis[Symbol.for("${INJECT.description}")](inlineConfig);`;

export const load: LoadHook = async (url, context, nextLoad) => {
  const loaded = await nextLoad(url, context);
  if (!VITE_CHUNK.test(url) || !loaded.source) return loaded;
  const source = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  return { ...loaded, source: source.replace(RESOLVE_CONFIG, `$& ${JOIN}`) };
};
