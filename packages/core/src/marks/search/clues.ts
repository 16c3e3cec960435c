import type { NewElement } from "@clicksmith/protocol";

export type SearchedMark = Pick<NewElement, "el" | "near" | "route">;

/** What of an element may stand in its source as it is. */
export interface Clues {
  tag: string;
  id: string | undefined;
  classes: string[];
  /** Other attributes, by name. */
  attributes: [string, string][];
  text: string;
  /** Words around the element, which tell equal tags apart. */
  nearbyWords: string[];
  routeWords: string[];
}

/** Added at run time by Angular, CSS-in-JS and scoped styles. */
const GENERATED_CLASS = /^(?:ng|css|sc|jsx|svelte|astro)-/;
const SEARCHED_ATTRIBUTE = /^(?:href|src|alt|title|type|name|placeholder|for|role|value|aria-label|data-.*)$/;

export function cluesOf({ el, near, route = "" }: SearchedMark): Clues {
  const { id, class: classes = "", ...others } = el.attrs ?? {};
  // The page sends no `value`, but a submit button's is its label.
  if (el.tag === "input" && el.role === "button" && el.label) others.value = el.label;
  const text = collapse(el.text ?? "");
  const own = new Set(wordsOf(text));
  const nearby = [...(near?.labels ?? []), ...(near?.headings ?? []), near?.parentText ?? ""];
  return {
    tag: el.tag,
    id: id || undefined,
    classes: classes.split(/\s+/).filter((name) => name && !GENERATED_CLASS.test(name)),
    attributes: Object.entries(others).filter(([name, value]) => value && SEARCHED_ATTRIBUTE.test(name)),
    text,
    nearbyWords: wordsOf(nearby.join(" ")).filter((word) => !own.has(word)),
    routeWords: wordsOf(route.toLowerCase()),
  };
}

/** Single words, because source wraps a sentence over lines and puts expressions into it. */
export function wordsOf(text: string): string[] {
  return [...new Set(text.match(/[\p{L}\p{M}\p{N}]{2,}/gu))];
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
