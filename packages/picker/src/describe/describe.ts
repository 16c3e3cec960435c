import type { MarkHints, NewElement, PickerConfig } from "@clicksmith/protocol";
import { locate } from "../locate/locate.js";
import { countRepeats } from "../locate/repeats.js";
import { forgetSourceMaps } from "../locate/source-maps.js";
import { askTarget, queryOf } from "../locate/target.js";
import { currentApp, currentTheme } from "../page/conditions.js";
import { locatorsOf } from "./locators.js";
import { identityOf, surroundingsOf } from "./semantics.js";
import { mediaQueriesOf, stylesOf } from "./styles.js";

/** Says what an element is and where it comes from. Values that can change are read first, before any await. */
export async function describe(element: Element, config: PickerConfig): Promise<NewElement> {
  const el = identityOf(element);
  const pageLocators = locatorsOf(element, el);
  const seen = {
    el,
    near: surroundingsOf(element),
    styles: stylesOf(element),
    route: currentApp().route,
    conditions: {
      viewport: { w: innerWidth, h: innerHeight },
      theme: currentTheme(),
      mediaQueries: mediaQueriesOf(),
    },
  };
  forgetSourceMaps();
  const located = await locate(element, config);
  const { place, owners } = located;
  const query = await queryOf(element, located, config, el.text);
  const target = askTarget(query, config);
  const { instance, ...repeats } = place ? await countRepeats(element, located, config) : {};
  const [locator, ...fallbacks] = place
    ? ([{ kind: "source", ...place } as const, ...pageLocators] as const)
    : pageLocators;
  const hints: MarkHints = query.frameworkHints;
  const frameworkHints: MarkHints = { ...hints, ...repeats };
  return {
    ...seen,
    target: await target,
    locator,
    fallbacks,
    owners,
    instance,
    frameworkHints,
  };
}
