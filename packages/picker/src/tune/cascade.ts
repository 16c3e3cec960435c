import type { CascadeRule, PickerConfig } from "@clicksmith/protocol";
import {
  describeRule,
  isUtilityLayer,
  matches,
  propertiesOf,
  selectorsOf,
  withoutState,
} from "../describe/rules.js";
import type { NestedRule } from "../page/style-rules.js";
import { rootOf } from "../page/tree.js";

const TUNED = /^(?:padding|margin|font|line-height|letter|color|background|width|height)|gap$|radius$/;

/** A rule that matches an element, as the mark has it and as the page does. */
export interface Match extends CascadeRule {
  style: CSSStyleDeclaration;
  /** With its generated scope or hash. */
  pageSelector: string;
  isInUtilities: boolean;
  isLayered: boolean;
}

export function cascadeOf(element: Element, rules: NestedRule[], config: PickerConfig): Match[] {
  const found = rules.flatMap((nested): Match[] => {
    const { style } = nested.rule;
    const isInUtilities = nested.parents.some(isUtilityLayer);
    // No edit goes into one of these, so only those that could override an edit need a rank.
    if (isInUtilities && ![...style].some((name) => TUNED.test(name))) return [];
    const matching = selectorsOf(nested).filter((each) => matches(element, each));
    const pageSelector = matching.find((each) => each === withoutState(each)) ?? matching[0];
    // A generated box has its own padding and colour.
    if (!pageSelector || style.length === 0 || pageSelector.includes("::")) return [];
    return [
      {
        ...describeRule(nested, pageSelector, config),
        ...declared(style),
        count: rootOf(element).querySelectorAll(withoutState(pageSelector)).length,
        isConditional: nested.parents.some((parent) => "conditionText" in parent) || undefined,
        style,
        pageSelector,
        isInUtilities,
        isLayered: nested.parents.some(isLayer),
      },
    ];
  });
  rank(
    element,
    found.filter(({ pageSelector }) => pageSelector === withoutState(pageSelector)),
  );
  const { style } = element as Partial<HTMLElement>;
  if (!style?.length) return found;
  const inline = { selector: "style", pageSelector: "", rank: found.length, isInline: true };
  return [...found, { ...inline, ...declared(style), style, isInUtilities: false, isLayered: false }];
}

/** By name, since a rule of a frame is no instance of this window's classes. */
function isLayer(rule: CSSRule): boolean {
  return "layerName" in rule ? rule.layerName !== null : rule.constructor.name === "CSSLayerBlockRule";
}

function declared(style: CSSStyleDeclaration): Pick<CascadeRule, "properties" | "important"> {
  const properties = propertiesOf(style).filter((name) => !name.startsWith("--tw-"));
  return { properties, important: properties.filter((name) => style.getPropertyPriority(name)) };
}

/**
 * Lets the browser run the cascade, with its layers, scopes and queries. Each pair of rules gets a custom property
 * for a moment, and the value that the element ends up with names the stronger of the two.
 */
function rank(element: Element, rules: Match[]): void {
  const nameOf = (a: number, b: number): string => `--clicksmith-${Math.min(a, b)}-${Math.max(a, b)}`;
  const forEachPair = (visit: (rule: Match, name: string, index: number) => void): void => {
    for (const [a, rule] of rules.entries()) for (const b of rules.keys()) visit(rule, nameOf(a, b), a);
  };
  forEachPair(({ style }, name, index) => style.setProperty(name, String(index)));
  const computed = getComputedStyle(element);
  forEachPair((rule, name, index) => {
    if (computed.getPropertyValue(name).trim() === String(index)) rule.rank = (rule.rank ?? -1) + 1;
  });
  forEachPair(({ style }, name) => style.removeProperty(name));
}
