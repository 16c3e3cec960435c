import { type AST, parse } from "svelte/compiler";
import { type Attribute, type Content, type SourceElement, SPREAD } from "../source.js";
import { valueOfExpression } from "./jsx-values.js";
import { plainAttribute, textContent, wholeWords } from "./literals.js";

type Node = AST.Fragment["nodes"][number];

const COMMENT_OR_BLOCK =
  /<!--[^]*?-->|(<(script|style)(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'>])*(?<!\/)>)([^]*?)(?=<\/\2\s*>)/g;
const KINDS: Partial<Record<Node["type"], SourceElement["kind"]>> = {
  RegularElement: "dom",
  SvelteElement: "dom",
  Component: "component",
};

export function parseSvelte(code: string): SourceElement[] {
  // Scripts and styles may need a preprocessor, such as Sass, before Svelte can read them.
  const markup = code.replace(COMMENT_OR_BLOCK, (all, tag?: string, _name?: string, body: string = "") =>
    tag ? tag + " ".repeat(body.length) : all,
  );
  const elements: SourceElement[] = [];
  let loops = 0;

  function visit(node: Node): Content[] {
    if (node.type === "Comment") return [];
    if (node.type === "Text") return textContent(code, node, node.data);
    const loop = Number(node.type === "EachBlock");
    loops += loop;
    const content = Object.values(node)
      .filter(isFragment)
      .flatMap(({ nodes }) => nodes.flatMap(visit));
    loops -= loop;
    if (!("attributes" in node)) return [{ expression: expressionOf(code.slice(node.start, node.end)) }];
    if (node.type === "SlotElement" && node.attributes.length === 0) return [{ expression: "children" }];
    const closeStart = code.lastIndexOf("<", node.end - 1);
    const element: SourceElement = {
      start: node.start,
      end: node.end,
      name: node.name,
      kind: KINDS[node.type] ?? "other",
      attributes: node.attributes.map((attribute) => attributeOf(code, attribute)),
      content,
      closeStart: code.startsWith(`</${node.name}`, closeStart) ? closeStart : undefined,
      removable: true,
      root: false,
      repeated: loops > 0,
    };
    elements.push(element);
    return [{ element }];
  }

  const [first, second] = parse(markup, { modern: true }).fragment.nodes.flatMap(visit);
  if (first && !second && "element" in first) first.element.root = true;
  return elements;
}

function isFragment(value: unknown): value is AST.Fragment {
  return (value as AST.Fragment | null | undefined)?.type === "Fragment";
}

/** `{label}` gives `label`, and `{@render children?.()}` gives `children`. */
function expressionOf(tag: string): string {
  return tag
    .slice(1, -1)
    .trim()
    .replace(/^@render\s+(\w+)(?:\?\.)?\(\)$/, "$1");
}

function attributeOf(code: string, node: AST.RegularElement["attributes"][number]): Attribute {
  const span = { start: node.start, end: node.end };
  if (node.type === "SpreadAttribute")
    return { ...span, name: SPREAD, expression: sourceOf(code, node.expression) };
  if (node.type !== "Attribute") {
    const bound = node.type === "BindDirective" ? node.name : node.type;
    return { ...span, name: bound, expression: code.slice(node.start, node.end) };
  }
  const { name, value } = node;
  if (value === true) return { ...span, name };
  const parts = [value].flat();
  if (parts.every((part) => part.type === "Text"))
    return plainAttribute(code, span, name, parts[0]?.data ?? "");
  if (!Array.isArray(value)) {
    const expression = sourceOf(code, value.expression);
    const start = code.indexOf(expression, value.start);
    return {
      ...span,
      name,
      ...(name === "class" ? valueOfExpression(code, expression, start) : { expression }),
    };
  }
  const quote = code.charAt(node.end - 1);
  const pieces = parts.flatMap((part, index) => {
    if (part.type !== "Text") return [];
    const touches = { left: index > 0, right: index < parts.length - 1 };
    return wholeWords(
      code,
      { start: part.start, end: part.end, value: part.data, place: "attribute", quote },
      touches,
    );
  });
  return { ...span, name, expression: code.slice(parts[0]?.start, parts.at(-1)?.end), pieces };
}

/** Svelte gives its script nodes offsets, which their ESTree types do not declare. */
function sourceOf(code: string, node: object): string {
  const { start, end } = node as AST.BaseNode;
  return code.slice(start, end);
}
