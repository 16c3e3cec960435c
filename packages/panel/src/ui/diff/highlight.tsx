import type { ComponentChildren } from "preact";
import { parse } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";

const COLOURED = new Set(["keyword", "string", "class", "property", "entity", "comment"]);

/** A line by itself, since a hunk may begin anywhere and mixes two versions of a file. */
export function highlight(line: string, path: string): ComponentChildren {
  const name = lang(path.split(/[./]/).at(-1) ?? "");
  const language = languages.find(({ id }) => id === name);
  if (!language) return line;
  const tokens = parse(line, language.config).lines.flatMap((each) => each.tokens);
  return tokens.map(({ type, value }) =>
    COLOURED.has(type) ? <span class={`is-${type}`}>{value}</span> : value,
  );
}
