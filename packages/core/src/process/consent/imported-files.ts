import path from "node:path";
import { resolve } from "resolve.exports";
import { isWithin } from "../../util/paths.js";
import type { PackageManifest } from "./manifests.js";
import type { TreeFiles } from "./tree-files.js";

const CODE = /\.[cm]?[jt]sx?$/;
const IMPORT = /\b(?:from|import|require(?:\.resolve)?)[\s(]*(?=["'`]([^"'`\n?]+)["'`?])/g;
const RELATIVE = /^\.\.?(\/|$)/;
/** It runs nothing, and often names the app's own source. */
const TYPE_IMPORT = /^import type [\w\s{},*$]+["'].*?["']/gm;

/** The files that `entries` import, directly or through others, by a relative path or a name that a manifest gives. */
export async function importedBy(
  entries: string[],
  tree: TreeFiles,
  manifests: PackageManifest[],
): Promise<string[]> {
  const resolver = new ImportResolver(tree.names, manifests);
  const found = new Set<string>();
  let next = entries;
  while (next.length > 0) {
    const sources = await tree.read(next.filter((file) => CODE.test(file)));
    const imported = sources.flatMap(({ file, text }) =>
      importsOf(text).flatMap((name) => resolver.filesOf(name, file)),
    );
    next = [...new Set(imported)].filter((file) => !found.has(file));
    for (const file of next) found.add(file);
  }
  return [...found];
}

function importsOf(code: string): string[] {
  return [...code.replace(TYPE_IMPORT, "").matchAll(IMPORT)].map(([, name = ""]) => name);
}

class ImportResolver {
  readonly #names: string[];
  readonly #manifests: PackageManifest[];
  /** By their path with no extension, since TypeScript imports `a.ts` as `a.js`. */
  readonly #files = new Map<string, string[]>();
  readonly #seenNames = new Set<string>();

  constructor(names: string[], manifests: PackageManifest[]) {
    this.#names = names;
    this.#manifests = manifests;
    for (const file of names)
      for (const key of spellingsOf(file)) this.#files.set(key, [...(this.#files.get(key) ?? []), file]);
  }

  /** A package's files are given once, since many files import the same one. */
  filesOf(name: string, importer: string): string[] {
    if (RELATIVE.test(name)) return this.#at(path.posix.dirname(importer), name);
    if (!name.startsWith("#")) return this.#inPackage(name);
    return this.#manifests
      .filter(({ folder }) => isIn(folder, importer))
      .flatMap(({ folder, fields }) =>
        mappedTo(fields, name).flatMap((target) =>
          RELATIVE.test(target) ? this.#at(folder, target) : this.#inPackage(target),
        ),
      );
  }

  #inPackage(name: string): string[] {
    if (this.#seenNames.has(name)) return [];
    this.#seenNames.add(name);
    return this.#manifests.flatMap(({ folder, fields }) => {
      if (!fields.name || !`${name}/`.startsWith(`${fields.name}/`)) return [];
      const subpath = `.${name.slice(fields.name.length)}`;
      const main = subpath === "." ? (fields.main ?? subpath) : subpath;
      const entries = fields.exports ? mappedTo(fields, name) : [main];
      const files = entries.map((entry) => this.#at(folder, entry));
      // An entry that git does not track is built, from any of the package's code.
      const isBuilt = (fields.exports ?? fields.main) && files.some((each) => each.length === 0);
      return isBuilt ? this.#names.filter((file) => isIn(folder, file) && CODE.test(file)) : files.flat();
    });
  }

  #at(folder: string, name: string): string[] {
    return this.#files.get(path.posix.join(folder, name).replace(/\/$/, "").replace(CODE, "")) ?? [];
  }
}

/** What a manifest's `exports` or `imports` gives for a name, to `import` and to `require`. */
function mappedTo(fields: PackageManifest["fields"], name: string): string[] {
  return [false, true].flatMap((require) => {
    try {
      return resolve(fields, name, { require }) ?? [];
    } catch {
      return [];
    }
  });
}

function isIn(folder: string, file: string): boolean {
  return folder === "." || isWithin(file, folder);
}

function spellingsOf(file: string): string[] {
  const bare = file.replace(CODE, "");
  return /(^|\/)index$/.test(bare) ? [bare, path.posix.dirname(bare)] : [bare];
}
