import fs from "node:fs";
import path from "node:path";
import { shortHash } from "../util/hash.js";
import type { Overlay } from "./overlay.js";
import { IMPORT, type Sheet } from "./style-imports.js";
import type { TempFolder } from "./temp-folder.js";

/** Other paths that are relative to their stylesheet. The groups are as in `IMPORT`. */
const DIRECTIVE = /(@(?:source|plugin|config)\s+(?:not\s+)?["']|\bsource\(\s*["'])(\.[^"'\n]*)/g;
const RELATIVE_URL = /((?<!@import\s+)\burl\(\s*["']?)(?![\w-]+[:(]|[/#$@~"'\s])([^"')\n]+)/g;

/**
 * Gives a stylesheet's code with its imports pointed at previewed copies, which it writes.
 * A stylesheet on the way to a previewed one needs a copy too.
 */
export function redirectImportsToCopies(
  entry: string,
  sheets: Map<string, Sheet>,
  overlay: Overlay,
  temp: TempFolder,
): string {
  const copied = new Set([...sheets.keys()].filter((file) => file !== entry && overlay.files.has(file)));
  if (copied.size === 0) return sheets.get(entry)?.code ?? "";
  for (const file of copied) {
    for (const [importer, { imports }] of sheets) {
      if (importer !== entry && [...imports.values()].includes(file)) copied.add(importer);
    }
  }

  const folder = `sheets/${shortHash(...[...copied].flatMap((file) => [file, sheets.get(file)?.code ?? ""]))}`;
  const placeOf = (file: string): string =>
    copied.has(file) ? temp.path(`${folder}/${overlay.pathInRepo(file)}`) : file;

  const rewrite = (file: string): string => {
    const { code, imports } = sheets.get(file) as Sheet;
    const from = path.dirname(placeOf(file));
    const relative = (target: string): string => path.relative(from, target).replace(/^(?!\.\.\/)/, "./");
    const moved = (_: string, before: string, name: string): string =>
      before + relative(path.join(path.dirname(file), name));
    const redirected = code.replace(IMPORT, (all, before: string, specifier: string) => {
      const target = imports.get(specifier);
      if (target) return before + relative(placeOf(target));
      return specifier.startsWith(".") ? moved(all, before, specifier) : all;
    });
    return copied.has(file) ? redirected.replace(DIRECTIVE, moved).replace(RELATIVE_URL, moved) : redirected;
  };

  for (const file of copied) {
    if (overlay.exists(file)) fs.writeFileSync(placeOf(file), rewrite(file));
    linkPackages(file, placeOf(file), overlay.repoRoot);
  }
  return rewrite(entry);
}

/** Lets a copy find the packages that its original finds. */
function linkPackages(original: string, copy: string, repoRoot: string): void {
  if (original === repoRoot) return;
  const packages = `${path.dirname(original)}/node_modules`;
  const link = `${path.dirname(copy)}/node_modules`;
  if (fs.existsSync(packages) && !fs.existsSync(link)) fs.symlinkSync(packages, link);
  linkPackages(path.dirname(original), path.dirname(copy), repoRoot);
}
