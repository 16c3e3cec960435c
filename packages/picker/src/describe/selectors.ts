/** What Vue, Astro, Angular, Svelte and styled-jsx add to a selector to scope it to one component. */
const SCOPE =
  /:where\((?:\.(?:svelte|astro)-\w+|\[data-astro-cid-\w+\])\)|\[(?:data-v-|data-astro-cid-|_ng(?:content|host)-)[\w-]+\]|\.(?:svelte|astro|jsx)-[a-z\d]{4,}/g;
/** A CSS module's class, as Vite, Turbopack and Next's webpack name it. The group is its name in the source. */
const MODULE_CLASSES = [
  /\._([A-Za-z][\w-]*?)_[a-z\d]{5}_\d+(?![\w-])/g,
  /\.[\w-]+?-module(?:-\w+-module)?__[\w-]{6,7}?__([\w-]+)/g,
  /\.[A-Za-z][A-Za-z\d-]*_([A-Za-z][\w-]*?)__[\w-]{5}(?![\w-])/g,
];

/** The selector as its source file has it, with no generated scope or hash. */
export function sourceSelector(selector: string): string {
  return MODULE_CLASSES.reduce((text, pattern) => text.replace(pattern, ".$1"), selector.replace(SCOPE, ""));
}

/** Splits a selector list at its top-level commas. */
export function splitSelectors(list: string): string[] {
  if (!list.includes(",")) return [list.trim()];
  const selectors = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/\\.|"(?:\\.|[^"])*"|[^]/g)) {
    if (token === "(" || token === "[") depth++;
    if (token === ")" || token === "]") depth--;
    if (token === "," && depth === 0) selectors.push("");
    else selectors[selectors.length - 1] += token;
  }
  return selectors.map((selector) => selector.trim());
}

/** The selectors that nested rules amount to. `lists` is outermost first, and the browser has added each `&`. */
export function resolveNesting(lists: string[]): string[] {
  return lists
    .map(splitSelectors)
    .reduce((outer, inner) =>
      outer.flatMap((parent) => inner.map((each) => each.replace(/(?<!\\)&/g, () => parent))),
    );
}
