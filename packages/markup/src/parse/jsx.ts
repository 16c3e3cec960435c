import type { JSXElement, Node } from "@babel/types";
import { isHTMLTag, isSVGTag } from "@vue/shared";
import type { Content, SourceElement } from "../source.js";
import { jsxAttribute, spanOf, stringLiteral } from "./jsx-values.js";
import { textContent } from "./literals.js";
import { walkScript } from "./script.js";

/** HTML tags that are also objects in react-three-fiber, which throws on a dashed attribute. */
const SHARED_WITH_THREE = new Set(["audio", "source"]);
const FUNCTION = /^(?:Arrow)?Function(?:Declaration|Expression)$/;

export function parseJsx(code: string, file: string): SourceElement[] {
  const elements = new Map<Node, SourceElement>();

  function contentOf(child: JSXElement["children"][number]): Content[] {
    if (child.type === "JSXText") return textContent(code, spanOf(child), child.value);
    const element = elements.get(child);
    if (element) return [{ element }];
    const inner = child.type === "JSXExpressionContainer" ? child.expression : child;
    if (inner.type === "JSXEmptyExpression") return [];
    const literal = stringLiteral(code, inner);
    if (literal) return literal.value === " " ? [] : [{ literal }];
    const { start, end } = spanOf(inner);
    return [{ expression: code.slice(start, end) }];
  }

  walkScript(code, file, (node, ancestors) => {
    if (node.type !== "JSXElement") return undefined;
    const element = describe(code, node, ancestors, elements);
    elements.set(node, element);
    return () => {
      element.content = node.children.flatMap(contentOf);
    };
  });
  return [...elements.values()];
}

function describe(
  code: string,
  node: JSXElement,
  ancestors: Node[],
  known: Map<Node, SourceElement>,
): SourceElement {
  const nameSpan = spanOf(node.openingElement.name);
  const name = code.slice(nameSpan.start, nameSpan.end);
  const around = ancestors.findLast(({ type }) => type === "JSXElement");
  const parentType = ancestors.at(-1)?.type;
  return {
    ...spanOf(node),
    name,
    kind: kindOf(name, around && known.get(around)),
    attributes: node.openingElement.attributes.map((attribute) => jsxAttribute(code, attribute)),
    content: [],
    closeStart: node.closingElement?.start ?? undefined,
    removable: parentType === "JSXElement" || parentType === "JSXFragment",
    root: isReturnedByComponent(ancestors),
  };
}

function kindOf(name: string, parent: SourceElement | undefined): SourceElement["kind"] {
  if (!/^[a-z][\w-]*$/.test(name)) return "component";
  if (name === "svg" || name.includes("-") || (isHTMLTag(name) && !SHARED_WITH_THREE.has(name))) return "dom";
  // Other renderers have a `line`, a `path` and a `text` too, so these count only inside a DOM element.
  return parent?.kind === "dom" && (isSVGTag(name) || isHTMLTag(name)) ? "dom" : "other";
}

function isReturnedByComponent(ancestors: Node[]): boolean {
  const parentType = ancestors.at(-1)?.type;
  if (parentType !== "ReturnStatement" && parentType !== "ArrowFunctionExpression") return false;
  let index = ancestors.findLastIndex(({ type }) => FUNCTION.test(type));
  let named = ancestors[index];
  if (named?.type !== "FunctionDeclaration") {
    do named = ancestors[--index];
    while (isComponentWrapper(named));
  }
  const id = named && "id" in named ? named.id : undefined;
  return id?.type === "Identifier" && /^[A-Z]/.test(id.name);
}

function isComponentWrapper(node: Node | undefined): boolean {
  if (node?.type !== "CallExpression") return false;
  const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  return callee.type === "Identifier" && (callee.name === "memo" || callee.name === "forwardRef");
}
