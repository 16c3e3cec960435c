import type { Content, Literal, Source, SourceElement } from "../source.js";
import { asPattern } from "../strings.js";
import type { Edit, Outcome, TextEdit } from "./edit.js";
import { escapeFor } from "./escape.js";
import { rewriteWords } from "./rewrite-words.js";
import {
  drawsItself,
  excerpt,
  isChildren,
  propOf,
  sameText,
  stringIn,
  takesOtherProps,
  words,
} from "./values.js";

type Leaf = Exclude<Content, { element: SourceElement }>;

/** Props that component libraries draw as text. */
const TEXT_PROP = /^(?!aria|data)\w*(?:label|text|title|description|header|primary|secondary)$/i;
/** Code that draws only empty tags, or an icon that it was given. */
const DRAWS_NO_TEXT = /^(?![^]*>[^<>]*[\p{L}{][^<>]*<\/)[^]*<[A-Za-z][^]*\/>|^[\w.]*icon$/iu;

export function editText(source: Source, element: SourceElement, edit: TextEdit): Outcome {
  if (/^(?:script|style)$/i.test(element.name)) return { refusal: "it holds code, not text" };
  const outcome = editContent(source, element, edit);
  const { shown, text } = edit;
  if ("splices" in outcome || !drawsItself(element) || !shown) return outcome;
  const props = element.attributes.filter(({ name }) => TEXT_PROP.test(name));
  const [written, another] = props.flatMap(({ literal }) =>
    literal && sameText(literal.value, shown) ? literal : [],
  );
  if (written && !another) return rewriteWords(source, written, text);
  // Each of its slots and props may be drawn apart.
  const computed = [...leavesOf(element), ...props].flatMap(
    (part) => ("expression" in part && part.expression) || [],
  );
  return outcome.narrowed && outcome.narrowed !== edit ? outcome : { ...outcome, expressions: computed };
}

function editContent(source: Source, element: SourceElement, edit: TextEdit): Outcome {
  const [leaf, ...others] = leavesOf(element);
  if (!leaf) return fillEmpty(source, element, edit);
  if (others.length > 0 || "expression" in leaf) return editPart(source, element, edit);
  // A component may draw more than it is given, or none of it.
  const certain = element.kind === "dom" && !drawsItself(element) && !holdsComponent(element);
  if (!certain && edit.shown !== undefined && !sameText(leaf.literal.value, edit.shown)) {
    return {
      refusal: `the page shows ${excerpt(edit.shown)}, but the text written here is ${excerpt(leaf.literal.value)}`,
    };
  }
  return rewriteWords(source, leaf.literal, edit.text);
}

/** The text has several parts, or is computed. What the page shows tells which part is meant. */
function editPart(source: Source, element: SourceElement, edit: TextEdit): Outcome {
  const { shown, text } = edit;
  const leaves = leavesOf(element);
  const literals = leaves.flatMap((leaf) => ("literal" in leaf ? [leaf.literal] : []));
  const [first, second] = shown
    ? literals.flatMap((literal) => changeWithin(source, literal, shown, text))
    : [];
  if (first && !second) return first;

  // An expression that draws a tag, such as an icon, gives none of the text.
  const all = leaves.flatMap((leaf) => ("expression" in leaf ? [leaf.expression] : []));
  const wordy = all.length > 1 ? all.filter((code) => !DRAWS_NO_TEXT.test(code)) : all;
  const [expression] = wordy;
  const narrowed = wordy.length === 1 ? narrow(leaves, expression, edit) : undefined;
  if (!narrowed || expression === undefined) {
    return { refusal: "its text is written in several parts. Change one part at a time" };
  }
  const start = source.code.indexOf(expression, element.attributes.at(-1)?.end ?? element.start);
  const isInside = start !== -1 && start < element.end;
  const branch =
    narrowed.shown && isInside && stringIn(source, { start, end: start + expression.length }, narrowed.shown);
  if (branch) return rewriteWords(source, branch, narrowed.text);
  return {
    refusal: `its text comes from the expression ${excerpt(expression)}`,
    passed: asProp(expression, narrowed),
    expressions: [expression],
    narrowed,
  };
}

/** The edit of one expression's part of the text, if the written text on both sides of it stays. */
function narrow(leaves: Leaf[], expression: string | undefined, edit: TextEdit): TextEdit | undefined {
  if (!leaves.some((leaf) => "literal" in leaf)) return edit;
  const pattern = leaves.map((leaf) => {
    if ("literal" in leaf) return words(leaf.literal.value).map(asPattern).join(" ");
    return leaf.expression === expression ? "(\\S.*?)" : "";
  });
  const partOf = (text = ""): string | undefined => new RegExp(`^${pattern.join(" ?")}$`).exec(text)?.[1];
  const [shown, text] = [partOf(edit.shown), partOf(edit.text)];
  return shown && text ? { kind: "text", shown, text } : undefined;
}

/** Rewrites one part, if the page shows it once and the text on both sides of it stays. */
function changeWithin(source: Source, literal: Literal, shown: string, text: string): Outcome[] {
  const [before, after, more] = shown.split(words(literal.value).join(" "));
  if (before === undefined || after === undefined || more !== undefined) return [];
  const part = text.slice(before.length, text.length - after.length);
  if (before + part + after !== text || !part.trim()) return [];
  return [rewriteWords(source, literal, part)];
}

export function leavesOf({ content }: SourceElement): Leaf[] {
  return content.flatMap((part) => ("element" in part ? leavesOf(part.element) : [part]));
}

function holdsComponent({ content }: SourceElement): boolean {
  return content.some(
    (part) => "element" in part && (part.element.kind !== "dom" || holdsComponent(part.element)),
  );
}

function asProp(expression: string, edit: TextEdit): Edit | undefined {
  const name = isChildren(expression) ? "children" : propOf(expression);
  if (!name || !edit.shown) return undefined;
  return name === "children"
    ? edit
    : { kind: "attr", name, value: edit.text, shown: edit.shown, isText: true };
}

function fillEmpty(source: Source, element: SourceElement, edit: TextEdit): Outcome {
  const { shown, text } = edit;
  if (!shown) {
    const { closeStart: at, kind } = element;
    if (at === undefined || kind !== "dom") return { refusal: `<${element.name}> has no text here` };
    return {
      splices: [{ start: at, end: at, text: escapeFor(source.language, { place: "text", quote: "" }, text) }],
    };
  }
  const passed = element.content.length === 0 && takesOtherProps(source, element) ? edit : undefined;
  return { refusal: `its text, ${excerpt(shown)}, is not written here`, passed };
}
