import path from "node:path";
import type { TreeFiles } from "./tree-files.js";

const CODE = /\.[cm]?[jt]sx?$/;
const RELATIVE_IMPORT = /\b(?:from|import|require(?:\.resolve)?)[\s(]*["'`](\.\.?(?:\/[^"'`\n?]*)?)["'`?]/g;
/** It runs nothing, and often names the app's own source. */
const TYPE_IMPORT = /^import type [\w\s{},*$]+["'].*?["']/gm;

/** The files that `entries` import by a relative path, directly or through others. */
export async function importedBy(entries: string[], tree: TreeFiles): Promise<string[]> {
  const found = new Set<string>();
  let next = entries;
  while (next.length > 0) {
    const sources = await tree.read(next.filter((file) => CODE.test(file)));
    const wanted = new Set(sources.flatMap(({ file, text }) => importsOf(file, text)));
    if (wanted.size === 0) break;
    next = tree.names.filter(
      (file) => !found.has(file) && spellingsOf(file).some((name) => wanted.has(name)),
    );
    for (const file of next) found.add(file);
  }
  return [...found];
}

/** With no extension, since TypeScript imports `a.ts` as `a.js`. */
function importsOf(file: string, code: string): string[] {
  return [...code.replace(TYPE_IMPORT, "").matchAll(RELATIVE_IMPORT)].map(([, name = ""]) =>
    path.posix.join(file, "..", name).replace(/\/$/, "").replace(CODE, ""),
  );
}

function spellingsOf(file: string): string[] {
  const bare = file.replace(CODE, "");
  return /(^|\/)index$/.test(bare) ? [bare, path.posix.dirname(bare)] : [bare];
}
