import type { Inspection, PickerConfig } from "@clicksmith/protocol";
import { describe } from "../describe/describe.js";
import { currentApp } from "../page/conditions.js";
import { styleRulesOf } from "../page/style-rules.js";
import { textOf } from "../page/text.js";
import { rootOf } from "../page/tree.js";
import { cascadeOf } from "./cascade.js";
import { knobOf } from "./knobs.js";
import { createResolver } from "./resolve.js";
import { TUNABLES } from "./scales.js";
import { themeOf } from "./theme.js";

const MAX_CLASS_NAMES = 5000;

const sheetIds = new WeakMap<CSSStyleSheet, number>();
let sheetCount = 0;

/** All that the inspector shows of an element, and a mark of it as it is now. The page is read before any await. */
export async function inspect(
  element: Element,
  probe: HTMLElement,
  config: PickerConfig,
): Promise<Inspection> {
  const rules = [...styleRulesOf(rootOf(element))];
  const [cascade, theme] = [cascadeOf(element, rules, config), themeOf(rules)];
  const inspected = { element, cascade, theme, resolve: createResolver(element, probe) };
  const hasGaps = /flex|grid/.test(getComputedStyle(element).display);
  const knobs = Object.entries(TUNABLES)
    .filter(([property]) => property !== "gap" || hasGaps)
    .map(([property, tunable]) => [property, knobOf(tunable, inspected)] as const);
  const onScales = knobs.flatMap(([, { steps }]) => steps.flatMap(({ className }) => className ?? []));
  const seen = {
    app: currentApp(),
    knobs: Object.fromEntries(knobs),
    classes: [...element.classList],
    classNames: [...new Set([...onScales, ...theme.classNames])].slice(0, MAX_CLASS_NAMES),
  };
  const ranked = cascade.map(
    ({ style: _style, pageSelector: _page, isInUtilities: _is, isLayered: _layered, ...rule }) => rule,
  );
  return { ...seen, element: { ...(await describe(element, config)), cascade: ranked } };
}

/** Changes whenever an inspection could. It is cheap enough to be taken several times a second. */
export function fingerprintOf(element: Element): string {
  // A value on its way is not the source's.
  for (const animation of element.getAnimations()) if ("transitionProperty" in animation) animation.finish();
  const style = getComputedStyle(element);
  const sheets = [...rootOf(element).styleSheets].map((sheet) => {
    if (!sheetIds.has(sheet)) sheetIds.set(sheet, sheetCount++);
    return sheetIds.get(sheet);
  });
  const values = Object.values(TUNABLES).map(({ read }) => style.getPropertyValue(read));
  const attributes = ["class", "style", "data-loc"].map((name) => element.getAttribute(name));
  return JSON.stringify([sheets, values, attributes, textOf(element, 1000)]);
}
