import { createLineCounter } from "./lines.js";
import { languageOf, parseSource } from "./parse/parse-source.js";
import type { OpeningTag } from "./source.js";

export interface StampOptions {
  /** Relative to the repository's root, with forward slashes. Its extension names the language. */
  file: string;
}

const SCRIPT = /\.m?[jt]sx?$/i;
const NEVER_DRAWN = /^(?:html|head|base|link|meta|title|script|style|noscript|template)$/i;
// Most scripts have neither, and so are never parsed.
const JSX_CLOSING_TAG = /<\/[\w>]|\/>/;
const HTML_TEMPLATE = /\bhtml`|innerHTML\s*\+?=\s*`|insertAdjacentHTML/;

/**
 * Adds `data-loc="<file>:<line>:<column>"` to each DOM element. No line moves, so it needs no source map.
 * Gives nothing when there is no element, or when the code is broken: the user's own compiler reports that better.
 */
export async function stamp(code: string, { file }: StampOptions): Promise<{ code: string } | undefined> {
  const tags = await findTags(code, file).catch(() => []);
  const positionOf = createLineCounter(code);
  const escaped = file.replace(/[&"<>{}`\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  let [stamped, done] = ["", 0];
  for (const tag of tags) {
    const attribute = stampName(tag, file);
    if (!attribute || tag.attributes.some(({ name }) => name === attribute)) continue;
    const { line, column } = positionOf(tag.start);
    const nameEnd = code.indexOf(tag.name, tag.start) + tag.name.length;
    stamped += `${code.slice(done, nameEnd)} ${attribute}="${escaped}:${line}:${column}"`;
    done = nameEnd;
  }
  return stamped ? { code: stamped + code.slice(done) } : undefined;
}

export function canStamp(file: string): boolean {
  return SCRIPT.test(file) || languageOf(file) !== undefined;
}

async function findTags(code: string, file: string): Promise<OpeningTag[]> {
  const language = languageOf(file);
  const hasMarkup = language && (language !== "jsx" || JSX_CLOSING_TAG.test(code));
  const tags = hasMarkup ? (await parseSource(code, file, language)).elements : [];
  if (!SCRIPT.test(file) || !HTML_TEMPLATE.test(code)) return tags;
  const { findTemplateTags } = await import("./parse/html-templates.js");
  return [...tags, ...findTemplateTags(code, file)].sort((a, b) => a.start - b.start);
}

// A component gets no new prop: it could pass it to a Fragment or to another renderer. React and Svelte
// record where a component is used. Vue does not, but it keeps `ref_key` on the vnode and hides it from
// both the component and the DOM.
function stampName({ kind, name }: OpeningTag, file: string): string | undefined {
  if (kind === "dom") return NEVER_DRAWN.test(name) ? undefined : "data-loc";
  return kind === "component" && languageOf(file) === "vue" ? "ref_key" : undefined;
}
