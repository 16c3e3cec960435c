import type { Attribute, Literal, Source, SourceElement } from "../source.js";
import { SPREAD } from "../source.js";
import type { Splice } from "./edit.js";
import { escapeFor } from "./escape.js";

const PROP = /^(?:(?:this\.)?\${0,2}props\.)?([A-Za-z_][\w$]*)$/;
const OWN_PROPS = /^(?:this\.)?\${0,2}(?:\w*props|rest|others?|attrs)$/i;

export function replaceLiteral({ language }: Source, literal: Literal, value: string): Splice {
  const { start, end } = literal;
  if (literal.place !== "attribute" || literal.quote)
    return { start, end, text: escapeFor(language, literal, value) };
  return { start, end, text: `"${escapeFor(language, { ...literal, quote: '"' }, value)}"` };
}

export function writeAttribute({ language }: Source, name: string, value?: string): string {
  return value === undefined
    ? name
    : `${name}="${escapeFor(language, { place: "attribute", quote: '"' }, value)}"`;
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
  return element.attributes.some(
    ({ name, expression = "" }) => name === SPREAD && OWN_PROPS.test(expression),
  );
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
