import type { SourceMap } from "magic-string";
import { createLineCounter } from "./lines.js";
import { languageOf, parseSource } from "./parse/parse-source.js";
import type { Source, SourceElement } from "./source.js";

export interface StampOptions {
  /** Relative to the repository's root, with forward slashes. Its extension names the language. */
  file: string;
  /** Lines never move, so a map corrects only the columns that follow a stamp on its line. */
  sourceMap?: boolean;
}

export interface Stamped {
  code: string;
  map?: SourceMap;
}

const NEVER_DRAWN = /^(?:html|head|base|link|meta|title|script|style|noscript|template)$/i;
const CLOSING_TAG = /<\/[\w>]|\/>/;

/**
 * Adds `data-loc="<file>:<line>:<column>"` to each DOM element.
 * Gives nothing when there is none, or when the code is broken: the user's own compiler reports that better.
 */
export async function stamp(code: string, { file, sourceMap }: StampOptions): Promise<Stamped | undefined> {
  const language = languageOf(file);
  if (!language || (language === "jsx" && !CLOSING_TAG.test(code))) return undefined;
  const source = await parseSource(code, file, language).catch(() => undefined);
  const stamps = source ? stampsOf(source) : [];
  if (stamps.length === 0) return undefined;

  if (sourceMap) {
    const { default: MagicString } = await import("magic-string");
    const text = new MagicString(code);
    for (const [offset, attribute] of stamps) text.appendLeft(offset, attribute);
    for (const { start } of source?.elements ?? []) text.addSourcemapLocation(start);
    return { code: text.toString(), map: text.generateMap({ hires: "boundary" }) };
  }
  const parts = stamps.map(
    ([offset, attribute], index) => code.slice(stamps[index - 1]?.[0], offset) + attribute,
  );
  return { code: parts.join("") + code.slice(stamps.at(-1)?.[0]) };
}

export function canStamp(file: string): boolean {
  return languageOf(file) !== undefined;
}

function stampsOf(source: Source): [offset: number, attribute: string][] {
  const positionOf = createLineCounter(source.code);
  const file = source.file.replace(/[&"<>{}\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  return source.elements.flatMap((element) => {
    const name = stampName(source, element);
    if (!name || element.attributes.some((attribute) => attribute.name === name)) return [];
    const { line, column } = positionOf(element.start);
    return [
      [
        source.code.indexOf(element.name, element.start) + element.name.length,
        ` ${name}="${file}:${line}:${column}"`,
      ],
    ];
  });
}

// A component gets no new prop: it could pass it to a Fragment or to another renderer. React and Svelte
// record where a component is used. Vue does not, but it keeps `ref_key` on the vnode and hides it from
// both the component and the DOM.
function stampName({ language }: Source, { kind, name }: SourceElement): string | undefined {
  if (kind === "dom") return NEVER_DRAWN.test(name) ? undefined : "data-loc";
  return kind === "component" && language === "vue" ? "ref_key" : undefined;
}
