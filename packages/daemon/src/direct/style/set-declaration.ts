import type { WrittenDeclaration, WrittenRule } from "@clicksmith/core/css";
import type { Splice, StyleEdit } from "@clicksmith/markup/edit";
import { refuse } from "../refuse.js";
import { boxOf, overlaps, partsOf, SIDES } from "./properties.js";

/** One length or keyword. A lone variable could hold several, and Sass's arithmetic has blanks in it. */
const ONE_VALUE = /^(?:-?[\d.]+[a-z%]*|auto|(?:calc|min|max|clamp|var)\(.*\))$/s;
const ONE_COLOR =
  /^(?:none|#\w+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|light-dark|color(?:-mix)?|var)\(.*\))$/s;

/** The smallest change to a rule that gives the property this value, and leaves all else as it is. */
export function setDeclaration(code: string, rule: WrittenRule, edit: StyleEdit): Splice {
  const setters = rule.declarations.filter(({ property }) => overlaps(property, edit.property));
  const last = setters.findLast(({ important }) => important) ?? setters.at(-1);
  const value = last && valueFor(last, edit);
  if (last && value) return { start: last.valueStart, end: last.valueStart + last.value.length, text: value };

  const before = last ?? rule.declarations.at(-1);
  if (!before)
    return refuse(`The rule at ${rule.file}:${rule.line} has no declaration to write this beside.`);
  const [gap = " "] = /(?:\r\n?|\n)[ \t]*$/.exec(code.slice(0, before.start).slice(-200)) ?? [];
  const isClosed = code[before.end - 1] === ";";
  const text = `${gap}${edit.property}: ${edit.value}${last?.important ? " !important" : ""}`;
  if (!isClosed) return { start: before.end, end: before.end, text: `;${text}` };
  // A comment at the end of the line belongs to the declaration before it.
  const [comment = ""] =
    gap === " " ? [] : (/^[ \t]*(?:\/\/.*|\/\*.*\*\/)/.exec(code.slice(before.end)) ?? []);
  const at = before.end + comment.length;
  return { start: at, end: at, text: `${text};` };
}

/** The declaration's new value, if it can take the edit by itself. */
function valueFor({ property, value }: WrittenDeclaration, edit: StyleEdit): string | undefined {
  if (property === edit.property) return edit.value;
  const parts = partsOf(value);
  if (property === "background" && edit.property === "background-color") {
    const isColor = parts.length === 1 && ONE_COLOR.test(value) && !/gradient|im(?:a?ge?)|url/i.test(value);
    return isColor ? edit.value : undefined;
  }
  const [written, wanted] = [boxOf(property), boxOf(edit.property)];
  const isPlain = (values: string[]): boolean =>
    values.every((part) => ONE_VALUE.test(part)) && !(values.length === 1 && values[0]?.startsWith("var("));
  const given = partsOf(edit.value);
  if (!written || !wanted?.sides.every((side) => written.sides.includes(side))) return undefined;
  if (!isPlain(parts) || given.length > 1 || !ONE_VALUE.test(edit.value)) return undefined;

  const [first, second = first, third = first, fourth = second] = parts;
  const values = [first, second, third, fourth]
    .slice(0, written.sides.length)
    .map((old, index) => (wanted.sides.includes(written.sides[index] ?? "") ? edit.value : old));
  // A value is left out where it repeats the one that it would default to.
  while (values.length > 1 && values.at(-1) === values[values.length === SIDES.length ? 1 : 0]) values.pop();
  return values.join(" ");
}
