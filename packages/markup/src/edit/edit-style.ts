import type { Attribute, Literal, Source, SourceElement } from "../source.js";
import type { Outcome, Splice, StyleEdit } from "./edit.js";
import {
  addAttribute,
  excerpt,
  replaceLiteral,
  spreadOverrides,
  takesOtherProps,
  writeString,
} from "./values.js";

/** An object with nothing nested, spread or commented in it. */
const FLAT_OBJECT = /^\{(?:(?!\.\.\.|\/[/*])[^{}])*\}$/;
const PLAIN_VALUE = `"[^"\\\\]*"|'[^'\\\\]*'|-?[\\d.]+`;

/** Sets one property in a tag's `style` attribute. */
export function editStyle(source: Source, element: SourceElement, edit: StyleEdit): Outcome {
  const attribute = element.attributes.findLast(({ name }) => name === "style");
  const passed = takesOtherProps(source, element) && !attribute ? { ...edit, isPassed: true } : undefined;
  if (element.attributes.some(({ name }) => name.startsWith("style:")))
    return { refusal: "it has a `style:` directive" };
  if (attribute?.literal) return { splices: [inText(source, attribute.literal, edit)] };
  if (attribute) {
    const splice = isReact(source) ? inObject(source, attribute, edit) : undefined;
    return splice
      ? { splices: [splice] }
      : { refusal: `its style comes from the expression ${excerpt(attribute.expression)}` };
  }
  if (edit.isInline) return { refusal: `its ${edit.property} is not written here`, passed };
  if (element.kind !== "dom" && !edit.isPassed) return { refusal: "it may ignore a style that it is given" };
  if (spreadOverrides(element, undefined)) return { refusal: "its style may come from a spread", passed };
  if (!isReact(source))
    return { splices: [addAttribute(source, element, "style", `${edit.property}: ${edit.value}`)], passed };
  const bare = addAttribute(source, element, "style");
  return { splices: [{ ...bare, text: `${bare.text}={{ ${entryOf(source, edit)} }}` }], passed };
}

/** Solid and Qwik write `class`, and take a style as a string. */
function isReact({ language, code }: Source): boolean {
  return language === "jsx" && !/\sclass=|["']solid-js/.test(code);
}

/** Only the last declaration of its family is sure to win, so any other is followed by a new one. */
function inText(source: Source, literal: Literal, { property, value }: StyleEdit): Splice {
  const found = new RegExp(`(?<=(?:^|;)\\s*${property}\\s*:\\s*)[^;\\s][^;]*?(?=\\s*(?:;|$))`, "i").exec(
    literal.value,
  );
  const [before, after] = found
    ? [literal.value.slice(0, found.index), literal.value.slice(found.index + found[0].length)]
    : [];
  if (after !== undefined && !after.includes(familyOf(property)))
    return replaceLiteral(source, literal, before + value + after);
  const others = literal.value.replace(/[;\s]+$/, "");
  return replaceLiteral(source, literal, `${others && `${others}; `}${property}: ${value}`);
}

function inObject(
  source: Source,
  { start, expression = "" }: Attribute,
  edit: StyleEdit,
): Splice | undefined {
  if (!FLAT_OBJECT.test(expression)) return undefined;
  const offset = source.code.indexOf(expression, start);
  const key = keyOf(edit.property);
  const named = new RegExp(`[{,]\\s*["']?${key}["']?\\s*(?=[:,}])`).exec(expression);
  if (!named) {
    const at = expression.search(/,?\s*\}$/);
    const [gap = " "] = /^\r?\n[ \t]*/.exec(expression.slice(1)) ?? [];
    const text = `${at > 1 ? "," : ""}${gap}${entryOf(source, edit)}`;
    return { start: offset + at, end: offset + at, text };
  }
  const from = named.index + named[0].length;
  const [whole, colon = ""] =
    new RegExp(`^(:\\s*)(?:${PLAIN_VALUE})(?=\\s*[,}])`).exec(expression.slice(from)) ?? [];
  if (!whole || expression.slice(from + whole.length).includes(familyOf(edit.property))) return undefined;
  const text = writeString(source, edit.value);
  return { start: offset + from + colon.length, end: offset + from + whole.length, text };
}

function entryOf(source: Source, { property, value }: StyleEdit): string {
  return `${property.startsWith("-") ? writeString(source, property) : keyOf(property)}: ${writeString(source, value)}`;
}

function keyOf(property: string): string {
  return property.startsWith("--")
    ? property
    : property.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

function familyOf(property: string): string {
  return property.replace(/(?<=\w)-.*/, "");
}
