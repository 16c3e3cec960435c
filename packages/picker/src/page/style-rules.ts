import type { Root } from "./tree.js";

/** While the page is frozen, this attribute stands in for `:hover` in every selector. */
export const HOVERED = "data-clicksmith-hover";

/** A rule with the rules that enclose it, outermost first. */
export interface NestedRule {
  /** Declarations in a query that is nested in a rule have no selector of their own. */
  rule: CSSRule & { style: CSSStyleDeclaration; selectorText?: string };
  parents: CSSRule[];
}

/** Every style rule of a document or shadow root, in source order. A sheet from another origin cannot be read. */
export function* styleRulesOf(root: Root): Iterable<NestedRule> {
  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) yield* rulesOfSheet(sheet, []);
}

function* rulesOfSheet(sheet: CSSStyleSheet | null, parents: CSSRule[]): Iterable<NestedRule> {
  let rules: CSSRuleList;
  try {
    if (!sheet || sheet.disabled) return;
    rules = sheet.cssRules;
  } catch {
    return;
  }
  yield* rulesIn(rules, parents);
}

function* rulesIn(rules: CSSRuleList, parents: CSSRule[]): Iterable<NestedRule> {
  for (const rule of rules) {
    if ("style" in rule && [...parents, rule].some((each) => "selectorText" in each))
      yield { rule: rule as NestedRule["rule"], parents };
    if ("styleSheet" in rule) yield* rulesOfSheet((rule as CSSImportRule).styleSheet, [...parents, rule]);
    const { cssRules } = rule as Partial<CSSGroupingRule>;
    if (cssRules?.length) yield* rulesIn(cssRules, [...parents, rule]);
  }
}
