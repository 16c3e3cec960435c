import { parseExpression } from "@babel/parser";
import type { JSXAttribute, JSXSpreadAttribute, Node } from "@babel/types";
import { type Attribute, type Literal, SPREAD, type Span } from "../source.js";
import { plainAttribute, wholeWords } from "./literals.js";

/** Functions that join class names, so that each of their string arguments is in the result. */
const CLASS_JOINER = /^(?:cn|cx|clsx|classnames|twMerge|twJoin)$/i;

export function jsxAttribute(code: string, node: JSXAttribute | JSXSpreadAttribute): Attribute {
  const span = spanOf(node);
  if (node.type === "JSXSpreadAttribute")
    return { ...span, name: SPREAD, expression: sourceOf(code, node.argument) };
  const name = sourceOf(code, node.name);
  if (!node.value) return { ...span, name };
  if (node.value.type === "StringLiteral") return plainAttribute(code, span, name, node.value.value);
  const value = node.value.type === "JSXExpressionContainer" ? node.value.expression : node.value;
  const literal = stringLiteral(code, value);
  if (literal) return { ...span, name, literal };
  return { ...span, name, expression: sourceOf(code, value), pieces: piecesOf(code, value) };
}

/** An attribute's value in a template language, from its code and where that starts. */
export function valueOfExpression(
  code: string,
  expression: string,
  startIndex: number,
): Pick<Attribute, "literal" | "expression" | "pieces"> {
  const node = parseExpression(expression, {
    plugins: ["typescript", "jsx"],
    startIndex,
    errorRecovery: true,
    allowAwaitOutsideFunction: true,
  });
  const literal = stringLiteral(code, node);
  if (literal) return { literal };
  return { expression: expression.trim(), pieces: piecesOf(code, node) };
}

export function stringLiteral(code: string, node: Node): Literal | undefined {
  let value: string | undefined;
  if (node.type === "StringLiteral") value = node.value;
  if (node.type === "TemplateLiteral" && node.quasis.length === 1) value = node.quasis[0]?.value.cooked;
  if (value === undefined) return undefined;
  const { start, end } = spanOf(node);
  return { start: start + 1, end: end - 1, value, place: "script", quote: code.charAt(start) };
}

/** Babel's types leave the offsets optional, for nodes that were built and not parsed. */
export function spanOf({ start, end }: Node): Span {
  return { start: start as number, end: end as number };
}

function sourceOf(code: string, node: Node): string {
  const { start, end } = spanOf(node);
  return code.slice(start, end);
}

function piecesOf(code: string, node: Node): Literal[] {
  const literal = stringLiteral(code, node);
  if (literal) return [literal];
  // Vue's and Svelte's `class`, and Astro's `class:list`, take an array.
  if (node.type === "ArrayExpression")
    return node.elements.flatMap((part) => (part ? piecesOf(code, part) : []));
  if (node.type === "CallExpression" && CLASS_JOINER.test(sourceOf(code, node.callee))) {
    return node.arguments.flatMap((argument) => piecesOf(code, argument));
  }
  if (node.type !== "TemplateLiteral") return [];
  return node.quasis.flatMap((quasi, index) =>
    wholeWords(
      code,
      { ...spanOf(quasi), value: quasi.value.raw, place: "script", quote: "`" },
      { left: index > 0, right: !quasi.tail },
    ),
  );
}
