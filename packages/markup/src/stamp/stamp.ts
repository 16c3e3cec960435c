import { importsOf } from "../imports.js";
import { createLineCounter } from "../lines.js";
import { languageOf, parseSource } from "../parse/parse-source.js";
import type { OpeningTag } from "../source.js";
import { passUses, roleInAstro } from "./astro-uses.js";
import type { Insertion } from "./insertion.js";
import { RECORD_USE, recordUse } from "./react-uses.js";

export interface StampOptions {
  /** Relative to the repository's root, with forward slashes. Its extension names the language. */
  file: string;
  /** What compiles the project's JSX. Components' uses in JSX are stamped only when this is known. */
  jsx?: "react" | "vue";
  /** Whether to give a source map, for a bundler that shows the code that it was given in its errors. */
  map?: boolean;
}

const SCRIPT = /\.m?[jt]sx?$/i;
const NEVER_DRAWN = /^(?:html|head|base|link|meta|title|script|style|noscript|template)$/i;
const FRAGMENT = /(?:^|\.)Fragment$/;
// Most scripts have none of these, and so are never parsed.
const JSX_CLOSING_TAG = /<\/[\w>]|\/>/;
const HTML_TEMPLATE = /\bhtml`|innerHTML\s*\+?=\s*`|insertAdjacentHTML/;
const RENDER_CALL = /(?<![\w.$])h\(/;

/**
 * Adds `data-loc="<file>:<line>:<column>"` to each DOM element, and notes where each component is used. No line moves.
 * Gives nothing when there is no element, or when the code is broken: the user's own compiler reports that better.
 */
export async function stamp(
  code: string,
  options: StampOptions,
): Promise<{ code: string; map?: string } | undefined> {
  const insertions = await findInsertions(code, options).catch(() => []);
  if (insertions.length === 0) return undefined;
  const { default: MagicString } = await import("magic-string");
  const stamped = new MagicString(code);
  for (const { at, text, opens } of insertions) {
    if (opens) stamped.appendRight(at, text);
    else stamped.appendLeft(at, text);
  }
  if (insertions.some(({ opens }) => opens)) stamped.append(`\n${RECORD_USE}\n`);
  const map = options.map ? stamped.generateMap({ hires: "boundary", includeContent: true }) : undefined;
  return { code: stamped.toString(), map: map?.toString() };
}

export function canStamp(file: string): boolean {
  return SCRIPT.test(file) || languageOf(file) !== undefined;
}

async function findInsertions(code: string, options: StampOptions): Promise<Insertion[]> {
  const { file } = options;
  const positionOf = createLineCounter(code);
  const canWrap = options.jsx === "react" && languageOf(file) === "jsx" && !code.includes(RECORD_USE);
  const astroImports = languageOf(file) === "astro" ? importsOf(code) : undefined;
  const insertions = (await findTags(code, file)).flatMap((tag): Insertion[] => {
    const { line, column } = positionOf(tag.start);
    const place = `${file}:${line}:${column}`;
    const at = code.indexOf(tag.name, tag.start) + tag.name.length;
    const role = astroImports && roleInAstro(tag, astroImports);
    if (role === "use") return passUses(tag, at, place);
    if (NEVER_DRAWN.test(tag.name) && tag.kind === "dom") return [];
    const attribute = role ? "data-loc" : stampName(tag, options);
    if (!attribute)
      return canWrap && tag.jsx && !tag.jsx.inMacro && !FRAGMENT.test(tag.name) ? recordUse(tag, place) : [];
    // No attribute may come before the type arguments of `<List<Row> />`.
    if (code[at] === "<" || tag.attributes.some(({ name }) => name === attribute)) return [];
    const escaped = place.replace(/[&"<>{}`\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
    return [{ at, text: ` ${attribute}="${escaped}"` }, ...(role ? passUses(tag, at) : [])];
  });
  const mayRender = RENDER_CALL.test(code) && (languageOf(file) === "vue" || /["']vue["']/.test(code));
  if (!mayRender) return insertions;
  const { stampRenderCalls } = await import("./vue-render-calls.js");
  return [...insertions, ...stampRenderCalls(code, file)];
}

async function findTags(code: string, file: string): Promise<OpeningTag[]> {
  const language = languageOf(file);
  const hasMarkup = language && (language !== "jsx" || JSX_CLOSING_TAG.test(code));
  const tags = hasMarkup ? (await parseSource(code, file, language)).elements : [];
  if (!SCRIPT.test(file) || !HTML_TEMPLATE.test(code)) return tags;
  const { findTemplateTags } = await import("../parse/html-templates.js");
  return [...tags, ...findTemplateTags(code, file)].sort((a, b) => a.start - b.start);
}

// A component gets no new prop: it could pass it to a Fragment or to another renderer. Svelte records where a
// component is used. Vue does not, but it keeps `ref_key` on the vnode and hides it from both the component and the DOM.
function stampName(tag: OpeningTag, { file, jsx }: StampOptions): string | undefined {
  // In Vue's JSX, `<el-button>` may be a component or a custom element. This key suits both.
  if (tag.jsx && (jsx === "vue" || languageOf(file) === "vue")) return "ref_key";
  if (tag.kind === "dom") return "data-loc";
  return tag.kind === "component" && languageOf(file) === "vue" ? "ref_key" : undefined;
}
