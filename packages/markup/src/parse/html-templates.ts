import type { Node, TemplateLiteral } from "@babel/types";
import type { OpeningTag } from "../source.js";
import { parseHtml } from "./html.js";
import { spanOf } from "./jsx-values.js";
import { nameOf, walkScript } from "./script.js";

/** The tags in a script's template literals that are certain to become DOM, as in plain JavaScript and Lit. */
export function findTemplateTags(code: string, file: string): OpeningTag[] {
  const tags: OpeningTag[] = [];
  walkScript(code, file, (node, ancestors) => {
    if (node.type !== "TemplateLiteral" || !becomesHtml(ancestors.at(-1))) return undefined;
    const { start } = spanOf(node);
    for (const element of parseHtml(withoutExpressions(code, node))) {
      if (!element.name.includes("$"))
        tags.push({ ...element, start: start + element.start, end: start + element.end });
    }
    return undefined;
  });
  return tags;
}

function becomesHtml(parent: Node | undefined): boolean {
  if (parent?.type === "TaggedTemplateExpression") return nameOf(parent.tag) === "html";
  if (parent?.type === "AssignmentExpression") return nameOf(parent.left) === "innerHTML";
  return parent?.type === "CallExpression" && nameOf(parent.callee) === "insertAdjacentHTML";
}

/** The literal's text, with a filler of the same length for each `${…}`. */
function withoutExpressions(code: string, literal: TemplateLiteral): string {
  const { start } = spanOf(literal);
  return literal.quasis
    .map(spanOf)
    .reduce((text, quasi) => text.padEnd(quasi.start - start, "$") + code.slice(quasi.start, quasi.end), "");
}
