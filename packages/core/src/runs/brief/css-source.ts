import path from "node:path";
import { type Element, type StyleRule, targetOf } from "@clicksmith/protocol";
import type { AtRule, Container, Declaration, Document, Rule } from "postcss";
import { parse } from "postcss-scss";

/** A rule as a source file has it. */
export interface WrittenRule {
  file: string;
  line: number;
  /** Normalized, with nesting resolved. */
  selectors: string[];
  media?: string;
  declarations: WrittenDeclaration[];
  /** It has declarations that only a compiler can list, from `@apply` or a mixin. */
  hasMixins: boolean;
}

export interface WrittenDeclaration {
  property: string;
  /** As it is written, without `!important`. */
  value: string;
  important: boolean;
  /** Offsets in the file. The end is after the semicolon, if there is one. */
  start: number;
  valueStart: number;
  end: number;
}

interface Block {
  css: string;
  offset: number;
  linesBefore: number;
}

const STYLESHEET = /\.(?:css|scss|less|pcss|postcss)$/;

/** The rules of a stylesheet, or of a component's or page's `<style>` blocks. Broken CSS has none. */
export function writtenRules(file: string, text: string): WrittenRule[] {
  // PostCSS drops a byte-order mark, which would shift every offset.
  const whole = { css: text.replace(/^\uFEFF/, " "), offset: 0, linesBefore: 0 };
  return (STYLESHEET.test(file) ? [whole] : styleBlocks(text)).flatMap((block) => {
    const rules: WrittenRule[] = [];
    try {
      // `map: false` keeps PostCSS from reading a file that a `sourceMappingURL` comment names.
      parse(block.css, { map: false }).walk((node) => {
        const isMedia = node.type === "atrule" && node.name === "media";
        if (node.type === "rule" || isMedia) rules.push(describeRule(node, file, block));
      });
    } catch {
      return [];
    }
    return rules;
  });
}

/** The written rules that a rule of the page may come from, likeliest first. */
export function likeliestSources(
  rule: StyleRule,
  written: WrittenRule[],
  mark: Element,
): (WrittenRule & { score: number })[] {
  const wanted = { ...rule, selector: normalize(rule.selector), media: rule.media && normalize(rule.media) };
  return written
    .filter(({ selectors }) => selectors.includes(wanted.selector))
    .map((each) => ({ ...each, score: likeness(wanted, each, mark) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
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

/** Zero if the two rules set nothing in common. The file counts most, then the media query, then the properties. */
function likeness(rule: StyleRule, written: WrittenRule, mark: Element): number {
  // The browser may print `margin` for four `margin-*` declarations.
  const families = new Set(written.declarations.map(({ property }) => familyOf(property)));
  const shared =
    rule.properties.filter((name) => families.has(familyOf(name))).length || (written.hasMixins ? 0.5 : 0);
  if (shared === 0) return 0;
  const ownFiles = [targetOf(mark), mark.locator].flatMap((place) =>
    place && "file" in place ? place.file : [],
  );
  const isBeside = ownFiles.some((file) => stemOf(file) === stemOf(written.file));
  const mediaScore =
    Number(rule.media === written.media) + Number(Boolean(rule.media) === Boolean(written.media));
  return 1000 * Number(rule.file === written.file) + 500 * Number(isBeside) + 100 * mediaScore + shared;
}

function familyOf(property: string): string {
  return property.startsWith("--") ? property : property.replace(/^-\w+-/, "").replace(/-.*/, "");
}

/** `src/Card` for both `src/Card.tsx` and `src/Card.module.css`. */
function stemOf(file: string): string {
  return path.posix.join(path.posix.dirname(file), path.posix.basename(file).replace(/\..*/, ""));
}

function styleBlocks(text: string): Block[] {
  return [...text.matchAll(/(<style\b[^>]*>)([^]*?)<\/style>/g)].map(
    ({ index, 1: tag = "", 2: css = "" }) => ({
      css,
      offset: index + tag.length,
      linesBefore: text.slice(0, index + tag.length).split("\n").length - 1,
    }),
  );
}

/** A media query inside a rule counts as a rule, since its declarations style the enclosing selector. */
function describeRule(node: Rule | AtRule, file: string, { offset, linesBefore }: Block): WrittenRule {
  const children = node.nodes ?? [];
  const media = enclosing(node).findLast((each) => each.type === "atrule" && each.name === "media") as
    | AtRule
    | undefined;
  return {
    file,
    line: linesBefore + (node.source?.start?.line ?? 1),
    selectors: selectorsOf(node).map(normalize),
    media: media && normalize(media.params),
    declarations: children.flatMap((child) =>
      child.type === "decl" ? describeDeclaration(child, offset) : [],
    ),
    hasMixins: children.some(
      (child) => child.type === "atrule" && /^(?:apply|include|extend)$/.test(child.name),
    ),
  };
}

function describeDeclaration(node: Declaration, offset: number): WrittenDeclaration {
  const { prop, important = false, raws, source } = node;
  const start = offset + (source?.start?.offset ?? 0);
  const raw: { raw: string; scss?: string } | undefined = raws.value;
  return {
    property: prop,
    value: (raw?.scss ?? raw?.raw ?? node.value).trimEnd(),
    important,
    start,
    valueStart: start + prop.length + (raws.between?.length ?? 0),
    end: offset + (source?.end?.offset ?? 0),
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
