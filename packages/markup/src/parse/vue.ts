import {
  type AttributeNode,
  type DirectiveNode,
  type ElementNode,
  ElementTypes,
  NodeTypes,
  parse,
  type SourceLocation,
  type TemplateChildNode,
} from "@vue/compiler-dom";
import { type Attribute, type Content, type SourceElement, SPREAD, type Span } from "../source.js";
import { parseJsx } from "./jsx.js";
import { plainAttribute, textContent } from "./literals.js";

const KINDS: Partial<Record<ElementTypes, SourceElement["kind"]>> = {
  [ElementTypes.ELEMENT]: "dom",
  [ElementTypes.COMPONENT]: "component",
};

/** The slot props by which a list or a table hands out one of its rows. */
const ROW_PROPS = /\b(?:rows?|item|record|scope|option|element|index|cell|data)\b/;

export function parseVue(code: string): SourceElement[] {
  // A template in another language, such as Pug, comes back as one text and so has no elements.
  const blocks = blocksOf(code);
  const template = blocks.find(({ tag }) => tag === "template");
  const elements = scriptsIn(code, blocks)
    .filter(({ file }) => file.endsWith("x"))
    .flatMap((script) => parseJsx(script.code, script.file));
  let loops = 0;

  function visit(node: TemplateChildNode, index: number, siblings: TemplateChildNode[]): Content[] {
    if (node.type === NodeTypes.TEXT) return textContent(code, spanOf(node.loc), node.content);
    if (!isElement(node)) return [{ expression: node.loc.source.slice(2, -2).trim() }];
    const loop = Number(node.props.some(repeats));
    loops += loop;
    const [content, repeated] = [node.children.flatMap(visit), loops > 0];
    loops -= loop;
    if (node.tagType === ElementTypes.SLOT && node.props.length === 0) return [{ expression: "children" }];
    const slot =
      node.tagType === ElementTypes.SLOT &&
      node.props.find((prop): prop is AttributeNode => prop.name === "name");
    if (slot && slot.value && content.length === 0) content.push({ expression: slot.value.content });
    const computed = node.props.find((prop) => isDirective(prop, "text", "html"));
    const next = siblings[index + (siblings[index + 1]?.type === NodeTypes.TEXT ? 2 : 1)];
    const hasElse =
      next && isElement(next) && next.props.some((prop) => isDirective(prop, "else", "else-if"));
    const root = siblings === template?.children && siblings.length === 1;
    const closeStart = node.loc.source.lastIndexOf("</");
    const element: SourceElement = {
      ...spanOf(node.loc),
      name: node.tag,
      kind: KINDS[node.tagType] ?? "other",
      attributes: node.props.map((prop) => attributeOf(code, prop)),
      content: computed ? [{ expression: computed.loc.source }] : content,
      closeStart: node.isSelfClosing || closeStart === -1 ? undefined : node.loc.start.offset + closeStart,
      removable: !root && !hasElse,
      root,
      repeated,
    };
    elements.push(element);
    return [{ element }];
  }

  template?.children.forEach(visit);
  return elements;
}

/** Each script block, padded so that its offsets are the file's, and a file name that gives its language. */
export function scriptsIn(code: string, blocks = blocksOf(code)): { code: string; file: string }[] {
  return blocks.flatMap(({ tag, props, innerLoc }) => {
    if (tag !== "script" || !innerLoc) return [];
    const lang = props.find((prop): prop is AttributeNode => prop.name === "lang")?.value?.content ?? "js";
    const { start, end } = spanOf(innerLoc);
    return [{ code: " ".repeat(start) + code.slice(start, end), file: `script.${lang}` }];
  });
}

function blocksOf(code: string): ElementNode[] {
  return parse(code, { parseMode: "sfc", comments: false }).children.filter(isElement);
}

function repeats(prop: AttributeNode | DirectiveNode): boolean {
  if (prop.type !== NodeTypes.DIRECTIVE) return false;
  return prop.name === "for" || (prop.name === "slot" && ROW_PROPS.test(prop.exp?.loc.source ?? ""));
}

function attributeOf(code: string, prop: AttributeNode | DirectiveNode): Attribute {
  const span = spanOf(prop.loc);
  if (prop.type === NodeTypes.ATTRIBUTE)
    return plainAttribute(code, span, prop.name, prop.value?.content ?? "");
  if (prop.name !== "bind") return { ...span, name: prop.rawName ?? prop.name };
  const name = prop.arg?.loc.source ?? SPREAD;
  return { ...span, name, expression: prop.exp?.loc.source ?? name };
}

function isElement(node: TemplateChildNode): node is ElementNode {
  return node.type === NodeTypes.ELEMENT;
}

function isDirective(prop: AttributeNode | DirectiveNode, ...names: string[]): boolean {
  return prop.type === NodeTypes.DIRECTIVE && names.includes(prop.name);
}

function spanOf({ start, end }: SourceLocation): Span {
  return { start: start.offset, end: end.offset };
}
