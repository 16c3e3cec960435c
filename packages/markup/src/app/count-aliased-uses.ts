import path from "node:path/posix";
import { exportListsOf, importsOf } from "../imports.js";
import type { Alias } from "../parse/aliases.js";
import type { AppSource } from "./app-source.js";
import { type Component, findUses } from "./count-uses.js";
import { moduleOf, reachOf } from "./modules.js";

const SCRIPTS = ["js", "jsx", "mjs", "ts", "tsx"];

/**
 * How many tags use a script's component under any name, such as the one that `connect(toProps)(Card)` gets.
 * Gives nothing if one of its names cannot be followed.
 */
export async function countAliasedUses(app: AppSource, component: Component): Promise<number | undefined> {
  const idOf = ({ file, name }: Component): string => `${file} ${name}`;
  const names = new Map([[idOf(component), component]]);
  const uses = new Set<string>();
  // A map's iterator also visits what is added on the way.
  for (const known of names.values()) {
    for (const use of await findUses(app, known)) uses.add(use);
    const { file, name = "default" } = known;
    const words = [path.basename(moduleOf(file)), ...(name === "default" ? [] : [name])];
    for (const other of new Set([file, ...(await app.search(words, SCRIPTS))])) {
      for (const alias of await aliasesOf(app, file, name, other)) {
        if (alias.name === undefined) return undefined;
        const next = { file: other, name: alias.name };
        if (!names.has(idOf(next))) names.set(idOf(next), next);
      }
    }
  }
  return uses.size;
}

/** The names that `other` gives to what `file` calls `name`. They may be one file. */
async function aliasesOf(app: AppSource, file: string, name: string, other: string): Promise<Alias[]> {
  const code = app.read(other) ?? "";
  const brings = (imported: string, from: string): boolean => {
    const reach = imported === name && reachOf(app, other, from, file);
    return reach === "module" || (reach === "barrel" && name !== "default");
  };
  const locals = importsOf(code).flatMap(({ local, imported, from }) =>
    brings(imported, from) ? local : [],
  );
  if (other === file && name !== "default") locals.push(name);
  const exported = exportListsOf(code)
    .filter(({ local, from }) => (from ? brings(local, from) : locals.includes(local)))
    .map(({ exported }) => ({ name: exported }));
  const { aliasesIn } = await import("../parse/aliases.js");
  try {
    return [...exported, ...locals.flatMap((local) => aliasesIn(code, other, local))];
  } catch {
    // A file that does not parse may give it any name.
    return [{ name: undefined }];
  }
}
