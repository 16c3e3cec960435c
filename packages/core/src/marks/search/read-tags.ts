// Reads tags in any template language, by what they have in common. No parser takes them all.
import { collapse } from "./clues.js";

export interface TemplateTag {
  offset: number;
  /** From `<` to `>`. */
  opening: string;
  /** Up to its closing tag, or the start of that. */
  content: string;
}

const MAX_OPENING = 2000;
const MAX_CONTENT = 4000;
const VOID = /^(?:area|br|col|embed|hr|img|input|source|track|wbr)$/;
/** ERB and PHP; Jinja, Twig and Blade; then JSX and Svelte. */
const CODE = String.raw`<[%?][^]*?[%?]>|\{\{[^]*?\}\}\}?|\{%[^]*?%\}|\{[^{}]*\}`;
/** The last `>` is optional, so that a match never backtracks. */
const OPENING = new RegExp(String.raw`^<(?:"[^"]*"|'[^']*'|${CODE}|[^>])*>?`);
const NOT_TEXT = new RegExp(
  String.raw`${CODE}|<!--[^]*?-->|<\/?[a-z](?:"[^"]*"|[^>])*>?|@\w+ ?(?:\(.*\))?|[{}]`,
  "gi",
);
const COMMENT = /<!--[^]*?(?:-->|$)|\{#\s[^]*?(?:#\}|$)|\{\{--[^]*?(?:--\}\}|$)|<%#[^]*?(?:%>|$)/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** Blanks out comments. No offset moves. */
export function withoutComments(code: string): string {
  return code.replace(COMMENT, (comment) => comment.replace(/./g, " "));
}

export function tagsNamed(name: string, code: string): TemplateTag[] {
  if (!/^[\w-]+$/.test(name)) return [];
  return [...code.matchAll(new RegExp(`<${name}(?![\\w.:-])`, "gi"))].map(({ index: offset }) => {
    const opening = OPENING.exec(code.slice(offset, offset + MAX_OPENING))?.[0] ?? "";
    const start = offset + opening.length;
    const isEmpty = VOID.test(name) || opening.endsWith("/>");
    return {
      offset,
      opening,
      content: isEmpty ? "" : contentOf(name, code.slice(start, start + MAX_CONTENT)),
    };
  });
}

/** An attribute's value: its fixed parts, and whether code adds to them. */
export function attributeOf(
  opening: string,
  name: string,
): { parts: string[]; isFixed: boolean } | undefined {
  const pattern = `[\\s}>]${name.replace(/\W/g, ".")}=(?:"((?:${CODE}|[^"])*)|'((?:${CODE}|[^'])*)|([\\w-]+))`;
  const [, double, single, bare] = new RegExp(pattern, "i").exec(opening) ?? [];
  const parts = (double ?? single ?? bare)?.split(new RegExp(CODE));
  return parts && { parts: parts.map(decode).filter(Boolean), isFixed: parts.length === 1 };
}

/** The runs of fixed text between tags and code. */
export function textsOf(content: string): string[] {
  return content
    .split(NOT_TEXT)
    .flatMap((run) => run.split(/&[a-z]+;/i).map(decode))
    .filter(Boolean);
}

export function hasCode(content: string): boolean {
  return /[{@]|<[%?]/.test(content);
}

export function decode(text: string): string {
  const decoded = text.replace(/&(?:#(\d{1,5})|#x([\da-f]{1,5})|(\w+));/gi, (all, decimal, hex, name) =>
    name
      ? (ENTITIES[name] ?? all)
      : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16)),
  );
  return collapse(decoded);
}

function contentOf(name: string, rest: string): string {
  let depth = 1;
  for (const { 1: slash, index } of rest.matchAll(new RegExp(`<(/?)${name}(?![\\w.:-])`, "gi"))) {
    depth += slash ? -1 : 1;
    if (depth === 0) return rest.slice(0, index);
  }
  return rest;
}
