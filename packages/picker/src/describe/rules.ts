import type { PickerConfig, StyleRule } from "@clicksmith/protocol";
import { repoFile } from "../locate/paths.js";
import { HOVERED, type NestedRule, styleRulesOf } from "../page/style-rules.js";
import { rootOf } from "../page/tree.js";
import { resolveNesting, sourceSelector } from "./selectors.js";

const MAX_RULES = 30;
const MAX_PROPERTIES = 8;
/** A rule for a state or a generated box of the element styles it too, whether or not that applies right now. */
const STATE =
  /(?<!\\)(?::(?:hover|active|focus(?:-visible|-within)?)|::(?:before|after|placeholder|marker))(?![\w-])/g;

/** The CSS rules that match an element, in source order. The daemon finds their lines. */
export function rulesOf(element: Element, config: PickerConfig): StyleRule[] {
  const rules: StyleRule[] = [];
  for (const nested of styleRulesOf(rootOf(element))) {
    const { rule, parents } = nested;
    if (rule.style.length === 0 || parents.some(isUtilityLayer)) continue;
    // A rule for every element says nothing about this one.
    const selector = selectorsOf(nested).find((each) => withoutState(each) !== "*" && matches(element, each));
    if (!selector) continue;
    const described = describeRule(nested, selector, config);
    rules.push({ ...described, properties: described.properties.slice(0, MAX_PROPERTIES) });
  }
  // Resets come first in a sheet, and say least.
  return rules.slice(-MAX_RULES);
}

export function describeRule(
  { rule, parents }: NestedRule,
  selector: string,
  config: PickerConfig,
): StyleRule {
  return {
    selector: sourceSelector(selector),
    file: fileOf(rule.parentStyleSheet, config),
    media: (parents.findLast(({ type }) => type === CSSRule.MEDIA_RULE) as CSSMediaRule | undefined)
      ?.conditionText,
    properties: propertiesOf(rule.style),
  };
}

/** With shorthands, where listing the style itself would give only longhands. */
export function propertiesOf({ cssText }: CSSStyleDeclaration): string[] {
  return [...cssText.matchAll(/(?:^|; )([\w-]+):/g)].flatMap(([, name]) => name ?? []);
}

export function selectorsOf({ rule, parents }: NestedRule): string[] {
  const lists = [...parents, rule].flatMap((each) => (each as Partial<CSSStyleRule>).selectorText ?? []);
  return resolveNesting(lists.map((list) => list.replaceAll(`[${HOVERED}]`, ":hover")));
}

export function withoutState(selector: string): string {
  return selector.replace(STATE, "");
}

export function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(withoutState(selector));
  } catch {
    // Nothing was left of the selector but the state.
    return false;
  }
}

/** Tailwind generates these rules, so they have no line. The mark's classes name them already. */
export function isUtilityLayer(rule: CSSRule): boolean {
  return (rule as Partial<CSSLayerBlockRule>).name === "utilities";
}

/** Vite names the file behind each style that it injects. Other servers' sheets are searched for by the daemon. */
function fileOf(sheet: CSSStyleSheet | null, config: PickerConfig): string | undefined {
  const [path] = (sheet?.ownerNode as Element | null)?.getAttribute?.("data-vite-dev-id")?.split("?") ?? [];
  return path ? repoFile(path, config) : undefined;
}
