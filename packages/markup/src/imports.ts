export interface Import {
  /** The name that it has in the importing file. */
  local: string;
  /** `default`, `*` or an exported name. */
  imported: string;
  from: string;
}

const STATIC = /\bimport\s+(?!type\b)([\w$\s,{}*]+?)\s*from\s*["']([^"']+)["']/g;
const EXPORT_LIST = /\bexport\s*\{([^}]*)\}(?:\s*from\s*["']([^"']+)["'])?/g;
const ITEM = /^\s*([\w$*]+)(?:\s+as\s+([\w$]+))?\s*$/;
const LAZY =
  /\b(?:const|let)\s+([\w$]+)\s*=\s*\w[\w.]*\(\s*(?:async\s*)?\(\)\s*=>\s*import\(\s*["']([^"']+)["']/g;

/** A file's imports. It reads text and not syntax, so it suits every language and needs no parser. */
export function importsOf(code: string): Import[] {
  const lazy = [...code.matchAll(LAZY)].map(([, local = "", from = ""]) => ({
    local,
    imported: "default",
    from,
  }));
  const listed = [...code.matchAll(STATIC)].flatMap(([, clause = "", from = ""]) => {
    const [outside = "", inside = ""] = clause.split(/[{}]/);
    const parse = (list: string, unnamed?: string): Import[] =>
      list.split(",").flatMap((item) => {
        const [, name, alias] = ITEM.exec(item) ?? [];
        return name ? [{ local: alias ?? name, imported: alias ? name : (unnamed ?? name), from }] : [];
      });
    return [...parse(outside, "default"), ...parse(inside)];
  });
  return [...listed, ...lazy];
}

/** The entries of a file's `export { local as exported }`, with the module if they come from one. */
export function exportListsOf(code: string): { local: string; exported: string; from?: string }[] {
  return [...code.matchAll(EXPORT_LIST)].flatMap(([, list = "", from]) =>
    list.split(",").flatMap((item) => {
      const [, local, alias] = ITEM.exec(item) ?? [];
      return local ? [{ local, exported: alias ?? local, from }] : [];
    }),
  );
}
