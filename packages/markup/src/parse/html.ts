import { parse, parseFragment, type Token, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { Attribute, Content, SourceElement, Span } from "../source.js";
import { plainAttribute, textContent } from "./literals.js";

/** A server's template, in Jinja, Handlebars, ERB or PHP, is often named `.html` too. */
const TEMPLATE_TAG = /\{[{%]|<[%?]/;

export function parseHtml(code: string): SourceElement[] {
  // By offset, because the parser repeats a formatting tag that was closed out of order.
  const elements = new Map<number, SourceElement>();

  function visit(node: Tree.ChildNode): Content[] {
    if ("value" in node && node.sourceCodeLocation) {
      const span = spanOf(node.sourceCodeLocation);
      const raw = code.slice(span.start, span.end);
      return TEMPLATE_TAG.test(raw) ? [{ expression: raw.trim() }] : textContent(code, span, node.value);
    }
    if (!("tagName" in node)) return [];
    const content = ("content" in node ? node.content : node).childNodes.flatMap(visit);
    const location = node.sourceCodeLocation;
    if (!location?.startTag) return content;
    const { startOffset: start } = location.startTag;
    const element: SourceElement = elements.get(start) ?? {
      start,
      end: location.endOffset,
      name: code.slice(start + 1, start + 1 + node.tagName.length),
      kind: "dom",
      attributes: node.attrs.flatMap((attribute) => attributeOf(code, attribute, location.attrs)),
      content,
      closeStart: location.endTag?.startOffset,
      removable: !["html", "head", "body"].includes(node.tagName),
      root: false,
    };
    elements.set(start, element);
    return [{ element }];
  }

  // As a document, a partial that starts with `<tr>` would lose its tags.
  const parser = /<(?:!doctype|html|body)\b/i.test(code) ? parse : parseFragment;
  parser(code, { sourceCodeLocationInfo: true }).childNodes.forEach(visit);
  return [...elements.values()];
}

function attributeOf(
  code: string,
  attribute: Token.Attribute,
  locations?: Record<string, Token.Location>,
): Attribute[] {
  const name = attribute.prefix ? `${attribute.prefix}:${attribute.name}` : attribute.name;
  const location = locations?.[name.toLowerCase()];
  if (!location) return [];
  const span = spanOf(location);
  return TEMPLATE_TAG.test(code.slice(span.start, span.end))
    ? [{ ...span, name, expression: attribute.value }]
    : [plainAttribute(code, span, name, attribute.value)];
}

function spanOf({ startOffset, endOffset }: Token.Location): Span {
  return { start: startOffset, end: endOffset };
}
