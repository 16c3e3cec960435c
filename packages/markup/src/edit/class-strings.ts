// The strings in which a tag's classes are written.
import type { Attribute, Literal, Source, SourceElement } from "../source.js";
import { words } from "./values.js";

const CONDITION = /^[^?]+\s\?\s+(["'])([^"'\\]*)\1\s+:\s+\1([^"'\\]*)\1$/d;

/** The classes that a tag always has. */
export function writtenClasses(element: SourceElement): string[] {
  return literalsOf(classAttributesOf(element)).flatMap(({ value }) => words(value));
}

export function classAttributesOf({ attributes }: SourceElement): Attribute[] {
  return attributes.filter(({ name }) => /^class(?:Name|:list)?$/i.test(name));
}

export function literalsOf(attributes: Attribute[]): Literal[] {
  return attributes.flatMap(({ literal, pieces = [] }) => literal ?? pieces);
}

/** The first string of `const look = twMerge("a b", …)`, for `class={look}` where nothing else reads `look`. */
export function constantOf({ code }: Source, { expression = "" }: Attribute): Literal | undefined {
  if (!/^\w+$/.test(expression) || code.split(new RegExp(`\\b${expression}\\b`)).length !== 3)
    return undefined;
  const before = `\\b(?:const|let) ${expression} =\\s*(?:\\$derived\\(\\s*)?(?:(?:cn|cx|clsx|twMerge|twJoin)\\(\\s*)?`;
  const found = new RegExp(`(${before})(["'])([^"'\\\\\\n]*)\\2(?=[,);\\r\\n])`).exec(code);
  if (!found) return undefined;
  const [, declaration = "", quote = "", value = ""] = found;
  const start = found.index + declaration.length + 1;
  return { start, end: start + value.length, value, place: "script", quote };
}

/** Both strings of `open ? "a" : "b"`. */
export function branchesOf({ code, language }: Source, { start, expression = "" }: Attribute): Literal[] {
  const found = language === "vue" ? null : CONDITION.exec(expression);
  const offset = code.indexOf(expression, start);
  return [found?.indices?.[2], found?.indices?.[3]].flatMap((span) => {
    const [from, to] = span?.map((index) => offset + index) ?? [];
    if (from === undefined || to === undefined) return [];
    return { start: from, end: to, value: code.slice(from, to), place: "script", quote: found?.[1] ?? "" };
  });
}
