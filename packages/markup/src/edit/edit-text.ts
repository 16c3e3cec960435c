import type { Content, Source, SourceElement } from "../source.js";
import type { Edit, Outcome, TextEdit } from "./edit.js";
import { escapeFor } from "./escape.js";
import { excerpt, propOf, replaceLiteral, sameText, takesOtherProps } from "./values.js";

type Leaf = Exclude<Content, { element: SourceElement }>;

/** Props that component libraries draw as text. */
const TEXT_PROP = /^(?!aria|data)\w*(?:label|text|title|description|header|primary|secondary)$/i;

export function editText(source: Source, element: SourceElement, edit: TextEdit): Outcome {
  if (/^(?:script|style)$/i.test(element.name)) return { refusal: "it holds code, not text" };
  const [leaf, ...others] = leavesOf(element);
  if (others.length > 0)
    return { refusal: "its text is written in several parts. Mark the part that should change" };
  if (!leaf) return fillEmpty(source, element, edit);
  if ("expression" in leaf) {
    return {
      refusal: `its text comes from the expression ${excerpt(leaf.expression)}`,
      passed: asProp(leaf, edit),
    };
  }
  // A component may draw more than it is given, or none of it.
  const certain = element.kind === "dom" && !holdsComponent(element);
  if (!certain && edit.shown !== undefined && !sameText(leaf.literal.value, edit.shown)) {
    return {
      refusal: `the page shows ${excerpt(edit.shown)}, but the text written here is ${excerpt(leaf.literal.value)}`,
    };
  }
  return { splices: [replaceLiteral(source, leaf.literal, edit.text)] };
}

function leavesOf({ content }: SourceElement): Leaf[] {
  return content.flatMap((part) => ("element" in part ? leavesOf(part.element) : [part]));
}

function holdsComponent({ content }: SourceElement): boolean {
  return content.some(
    (part) => "element" in part && (part.element.kind !== "dom" || holdsComponent(part.element)),
  );
}

function asProp({ expression }: { expression: string }, edit: TextEdit): Edit | undefined {
  const name = propOf(expression);
  if (!name || !edit.shown) return undefined;
  return name === "children" ? edit : { kind: "attr", name, value: edit.text, shown: edit.shown };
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
  const [prop, ...others] = element.attributes.filter(
    ({ name, literal }) => TEXT_PROP.test(name) && literal && sameText(literal.value, shown),
  );
  if (element.kind === "component" && prop?.literal && others.length === 0) {
    return { splices: [replaceLiteral(source, prop.literal, text)] };
  }
  const passed = element.content.length === 0 && takesOtherProps(source, element) ? edit : undefined;
  return { refusal: `its text, ${excerpt(shown)}, is not written here`, passed };
}
