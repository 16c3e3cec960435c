import type { JSXElement, Node } from "@babel/types";
import { isHTMLTag, isSVGTag } from "@vue/shared";
import type { Content, SourceElement } from "../source.js";
import { componentOf, isInLoop, isReturnedByComponent, variableOf } from "./jsx-scope.js";
import { jsxAttribute, spanOf, stringLiteral } from "./jsx-values.js";
import { textContent } from "./literals.js";
import { walkScript } from "./script.js";

/** HTML tags that are also objects in react-three-fiber, which throws on a dashed attribute. */
const SHARED_WITH_THREE = new Set(["audio", "source"]);
const MACRO_PACKAGE = /[/.]macro$|^fb(?:t|tee)$/;

export function parseJsx(code: string, file: string): SourceElement[] {
  const elements = new Map<Node, SourceElement>();
  const macros = new Set(["fbt"]);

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
    if (node.type === "ImportDeclaration" && MACRO_PACKAGE.test(node.source.value)) {
      for (const { local } of node.specifiers) macros.add(local.name);
    }
    if (node.type !== "JSXElement") return undefined;
    const element = describe(code, node, ancestors, elements, macros);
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
  macros: Set<string>,
): SourceElement {
  const nameSpan = spanOf(node.openingElement.name);
  const name = code.slice(nameSpan.start, nameSpan.end);
  const around = ancestors.findLast(({ type }) => type === "JSXElement");
  const parent = around && known.get(around);
  const parentType = ancestors.at(-1)?.type;
  const isChild = parentType === "JSXElement" || parentType === "JSXFragment";
  return {
    ...spanOf(node),
    name,
    kind: kindOf(name, parent),
    attributes: node.openingElement.attributes.map((attribute) => jsxAttribute(code, attribute)),
    content: [],
    closeStart: node.closingElement?.start ?? undefined,
    removable: isChild,
    root: isReturnedByComponent(ancestors),
    repeated: isInLoop(ancestors),
    jsx: {
      component: componentOf(ancestors)?.name,
      variable: variableOf(ancestors),
      inMarkup: isChild || parentType === "JSXAttribute",
      inMacro: macros.has(name) || parent?.jsx?.inMacro === true,
    },
  };
}

function kindOf(name: string, parent: SourceElement | undefined): SourceElement["kind"] {
  if (!/^[a-z][\w-]*$/.test(name)) return "component";
  if (name === "svg" || name.includes("-") || (isHTMLTag(name) && !SHARED_WITH_THREE.has(name))) return "dom";
  // Other renderers have a `line`, a `path` and a `text` too, so these count only inside a DOM element.
  return parent?.kind === "dom" && (isSVGTag(name) || isHTMLTag(name)) ? "dom" : "other";
}
