// Astro's own parser is 5 MB of WebAssembly. Its templates are HTML with expressions, so this scans them.
import { isVoidTag } from "@vue/shared";
import { decodeHTML } from "entities/decode";
import { type Attribute, type Content, type SourceElement, SPREAD } from "../source.js";
import { valueOfExpression } from "./jsx-values.js";
import { plainAttribute, textContent } from "./literals.js";

const FRONT_MATTER = /\s*---[^]*?[\r\n]---/y;
const COMMENT = /<!--[^]*?-->|<![^>]*>/y;
const OPENING = /<(?:[A-Za-z][\w.:-]*|(?=>))/y;
const CLOSING = /<\/[^>]*>/y;
const TEXT = /[^][^<{]*/y;
const BLANKS = /\s*/y;
const ATTRIBUTE_NAME = /[^\s=/>{]+/y;
const PLAIN_VALUE = /"[^"]*"|'[^']*'|[^\s>]+/y;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//y;
/** In code, `<` opens a tag only where a value may start. */
const BEFORE_TAG = /(?:[{}(,?:&|=>[]|\breturn|\*\/|\/\/.*)\s*$/;

/** Throws when a tag or an expression is not closed. */
export function parseAstro(code: string): SourceElement[] {
  const elements: SourceElement[] = [];
  let at = 0;

  function take(pattern: RegExp): string | undefined {
    if (at >= code.length && pattern !== BLANKS) throw new Error("A tag or an expression is not closed.");
    pattern.lastIndex = at;
    const found = pattern.exec(code)?.[0];
    at += found?.length ?? 0;
    return found;
  }

  function children(repeated: boolean): Content[] {
    const content: Content[] = [];
    while (at < code.length && !code.startsWith("</", at)) {
      const start = at;
      if (take(COMMENT)) continue;
      const element = tag(repeated, true);
      if (element) content.push({ element });
      else if (code[at] === "{") {
        const inner = braces(repeated);
        if (!/^\s*(?:\/\*[^]*\*\/|" "|' ')?\s*$/.test(inner)) content.push({ expression: inner.trim() });
      } else {
        const text = decodeHTML(take(TEXT) ?? "");
        content.push(...textContent(code, { start, end: at }, text));
      }
    }
    return content;
  }

  function tag(repeated: boolean, removable: boolean): SourceElement | undefined {
    const start = at;
    const name = take(OPENING)?.slice(1);
    if (name === undefined) return undefined;
    const attributes: Attribute[] = [];
    for (take(BLANKS); !take(/\/?>/y); take(BLANKS)) attributes.push(attribute());
    const kind = /^(?:slot|Fragment|)$/.test(name) ? "other" : /^[A-Z]|\./.test(name) ? "component" : "dom";
    const element: SourceElement = {
      start,
      end: at,
      name,
      kind,
      attributes,
      content: [],
      removable,
      root: false,
      repeated,
    };
    if (code[at - 2] !== "/" && !isVoidTag(name)) {
      const isRaw = /^(?:script|style)$/.test(name) || attributes.some((each) => each.name === "is:raw");
      if (isRaw) take(new RegExp(`[^]*?(?=</${name}\\s*>)`, "y"));
      else element.content = children(repeated);
      element.closeStart = at;
      if (take(CLOSING)?.slice(2, -1).trim() !== name) throw new Error(`<${name}> is not closed.`);
      element.end = at;
    }
    const computed = attributes.find((each) => /^set:(?:html|text)$/.test(each.name));
    if (computed) element.content = [{ expression: computed.expression ?? computed.name }];
    const slot = attributes.find((each) => each.name === "name")?.literal?.value ?? "children";
    if (name === "slot" && element.content.length === 0) element.content = [{ expression: slot }];
    elements.push(element);
    return element;
  }

  function attribute(): Attribute {
    const start = at;
    if (code[at] === "{") {
      const inner = braces(false).trim();
      const isSpread = inner.startsWith(SPREAD);
      return { start, end: at, name: isSpread ? SPREAD : inner, expression: inner.slice(isSpread ? 3 : 0) };
    }
    const name = take(ATTRIBUTE_NAME);
    if (!name) throw new Error(`Unexpected ${code[at]} in a tag.`);
    if (!take(/\s*=\s*/y)) return { start, end: at, name };
    const from = at;
    if (code[at] !== "{" && code[at] !== "`") {
      const value = decodeHTML(take(PLAIN_VALUE) ?? "").replace(/^(["'])([^]*)\1$/, "$2");
      return plainAttribute(code, { start, end: at }, name, value);
    }
    const isBraced = code[at] === "{";
    const expression = isBraced ? braces(false) : template();
    return { start, end: at, name, ...valueOfExpression(code, expression, from + Number(isBraced)) };
  }

  /** Reads `{…}`, with the tags in it, and gives what is between the braces. */
  function braces(repeated: boolean): string {
    const start = ++at;
    while (!take(/\}/y)) {
      if (take(STRING_OR_COMMENT) || take(COMMENT)) continue;
      const inLoop = (): boolean => repeated || /\.(?:map|flatMap)\(/.test(code.slice(start, at));
      if (code[at] === "{") braces(inLoop());
      else if (code[at] === "`") template();
      else if (
        code[at] !== "<" ||
        !BEFORE_TAG.test(code.slice(Math.max(0, at - 200), at)) ||
        !tag(inLoop(), false)
      )
        at++;
    }
    return code.slice(start, at - 1);
  }

  function template(): string {
    const start = at++;
    while (!take(/`/y)) {
      if (take(/\$(?=\{)/y)) braces(false);
      else take(/\\?[^]/y);
    }
    return code.slice(start, at);
  }

  if (code) take(FRONT_MATTER);
  const top = children(false).filter(
    (part) => !("element" in part && /^(?:script|style)$/.test(part.element.name)),
  );
  if (at < code.length) throw new Error("A closing tag has no opening tag.");
  const [only, second] = top;
  if (only && !second && "element" in only) only.element.root = true;
  return elements;
}
