import type { Attribute, Literal, Source, SourceElement, Span } from "../source.js";
import { SPREAD } from "../source.js";
import { findStrings } from "../strings.js";
import type { Splice } from "./edit.js";
import { escapeFor } from "./escape.js";

const PROP = /^(?:(?:this\.|Astro\.)?\${0,2}props\.)?([A-Za-z_][\w$]*)(?:\s*(?:\?\?|\|\|)[^]*)?$/;
/** After `?`, `&&` or `||`, or after the `:` of a condition and not that of a key. */
const BRANCH = "(?:\\?|&&|\\|\\||\\s:)\\s*";
const OWN_PROPS =
  /^(?:this\.|Astro\.)?\${0,2}(?:(?:rest|other|forwarded|delegated|merged)(?:props)?|props|others|attrs)$/i;
const CHILDREN = /^(?:(?:this\.)?props\.)?children(?:\s*(?:\?\?|\|\|)[^]*)?$|@render children\b/;

export function replaceLiteral({ language }: Source, literal: Literal, value: string): Splice {
  const { start, end } = literal;
  if (literal.place !== "attribute" || literal.quote)
    return { start, end, text: escapeFor(language, literal, value) };
  return { start, end, text: `"${escapeFor(language, { ...literal, quote: '"' }, value)}"` };
}

/** In the quotes that most of the file's attributes have. */
export function writeAttribute({ language, elements }: Source, name: string, value?: string): string {
  if (value === undefined) return name;
  const quotes = elements.flatMap(({ attributes }) =>
    attributes.flatMap(({ literal }) => literal?.quote ?? []),
  );
  const quote = quotes.filter((each) => each === "'").length > quotes.length / 2 ? "'" : '"';
  return `${name}=${quote}${escapeFor(language, { place: "attribute", quote }, value)}${quote}`;
}

/** A string of a script, in the quotes that the file has most of. */
export function writeString({ code, language }: Source, text: string): string {
  const quote = code.split("'").length > code.split('"').length ? "'" : '"';
  return quote + escapeFor(language, { place: "script", quote }, text) + quote;
}

/** After the last attribute, and on a line of its own if that one is. */
export function addAttribute(source: Source, element: SourceElement, name: string, value?: string): Splice {
  const last = element.attributes.at(-1);
  const at = last?.end ?? source.code.indexOf(element.name, element.start) + element.name.length;
  const [gap = " "] = /(?:\r\n?|\n)[ \t]*$/.exec(source.code.slice(element.start, last?.start ?? at)) ?? [];
  return { start: at, end: at, text: gap + writeAttribute(source, name, value) };
}

/** The prop that an expression may be, such as `label` for `props.label`. */
export function propOf(expression: string | undefined): string | undefined {
  return PROP.exec(expression ?? "")?.[1];
}

/** Whether a spread may replace an attribute, or supply it when the element has none. */
export function spreadOverrides({ attributes }: SourceElement, attribute: Attribute | undefined): boolean {
  return attributes.some(({ name, start }) => name === SPREAD && start > (attribute?.start ?? 0));
}

/** Whether the props that its component does not take for itself land on this element. */
export function takesOtherProps({ language, code }: Source, element: SourceElement): boolean {
  if (language === "vue" && element.root && !code.includes("inheritAttrs")) return true;
  return spreadsProps(element);
}

export function spreadsProps({ attributes }: SourceElement): boolean {
  return attributes.some(({ name, expression = "" }) => name === SPREAD && OWN_PROPS.test(expression));
}

/** Whether an expression draws the content that the component was given, alone or with a fallback. */
export function isChildren(expression: string): boolean {
  return CHILDREN.test(expression);
}

export function sameText(a: string, b: string): boolean {
  return words(a).join(" ") === words(b).join(" ");
}

export function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Code, shortened for a message. */
export function excerpt(code = ""): string {
  const line = words(code).join(" ");
  return `\`${line.length > 60 ? `${line.slice(0, 59)}…` : line}\``;
}

/** The one branch of a condition, in a span of code, that is the text that the page shows. */
export function stringIn({ code }: Source, { start, end }: Span, shown: string): Literal | undefined {
  const [only, another] = findStrings(code.slice(start, end), shown, BRANCH);
  return only && !another ? { ...only, start: start + only.start, end: start + only.end } : undefined;
}

/** A custom element, and `<el-button>` in Vue's JSX, may draw more than they are given, as a component does. */
export function drawsItself({ kind, name }: SourceElement): boolean {
  return kind === "component" || name.includes("-");
}
