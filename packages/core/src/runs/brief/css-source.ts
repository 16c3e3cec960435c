import type { AtRule, Container, Document, Rule } from "postcss";
import { parse } from "postcss-scss";

/** A rule as a source file has it. */
export interface WrittenRule {
  line: number;
  /** Normalized, with nesting resolved. */
  selectors: string[];
  media?: string;
  properties: string[];
  /** It has declarations that only a compiler can list, from `@apply` or a mixin. */
  hasMixins: boolean;
}

const STYLESHEET = /\.(?:css|scss|less|pcss|postcss)$/;

/** The rules of a stylesheet, or of a component's or page's `<style>` blocks. Broken CSS has none. */
export function writtenRules(file: string, text: string): WrittenRule[] {
  const blocks = STYLESHEET.test(file) ? [{ css: text, linesBefore: 0 }] : styleBlocks(text);
  return blocks.flatMap(({ css, linesBefore }) => {
    const rules: WrittenRule[] = [];
    try {
      // `map: false` keeps PostCSS from reading a file that a `sourceMappingURL` comment names.
      parse(css, { map: false }).walk((node) => {
        const isMedia = node.type === "atrule" && node.name === "media";
        if (node.type === "rule" || isMedia) rules.push(describeRule(node, linesBefore));
      });
    } catch {
      return [];
    }
    return rules;
  });
}

/** Removes the differences between a selector as it is written and as a browser prints it. */
export function normalize(selector: string): string {
  return selector
    .replace(/:(?:global|deep|slotted)\(([^()]*)\)/g, "$1")
    .replace(/["']/g, "")
    .replaceAll("::", ":")
    .replace(/\s*([>+~,:](?=\s)|[>+~,])\s*/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

function styleBlocks(text: string): { css: string; linesBefore: number }[] {
  return [...text.matchAll(/(<style\b[^>]*>)([^]*?)<\/style>/g)].map(
    ({ index, 1: tag = "", 2: css = "" }) => ({
      css,
      linesBefore: text.slice(0, index + tag.length).split("\n").length - 1,
    }),
  );
}

/** A media query inside a rule counts as a rule, since its declarations style the enclosing selector. */
function describeRule(node: Rule | AtRule, linesBefore: number): WrittenRule {
  const children = node.nodes ?? [];
  const media = enclosing(node).findLast((each) => each.type === "atrule" && each.name === "media") as
    | AtRule
    | undefined;
  return {
    line: linesBefore + (node.source?.start?.line ?? 1),
    selectors: selectorsOf(node).map(normalize),
    media: media && normalize(media.params),
    properties: children.flatMap((child) => (child.type === "decl" ? child.prop : [])),
    hasMixins: children.some(
      (child) => child.type === "atrule" && /^(?:apply|include|extend)$/.test(child.name),
    ),
  };
}

function selectorsOf(node: Rule | AtRule): string[] {
  const [outermost = [], ...nested] = enclosing(node).flatMap((each) =>
    each.type === "rule" ? [each.selectors] : [],
  );
  const nest = (parent: string, child: string): string =>
    child.includes("&") ? child.replaceAll("&", () => parent) : `${parent} ${child}`;
  return nested.reduce(
    (parents, list) => parents.flatMap((parent) => list.map((child) => nest(parent, child))),
    outermost,
  );
}

/** The node and the rules around it, outermost first. */
function enclosing(node: Container | Document | undefined): (Rule | AtRule)[] {
  return node?.type === "rule" || node?.type === "atrule"
    ? [...enclosing(node.parent), node as Rule | AtRule]
    : [];
}
