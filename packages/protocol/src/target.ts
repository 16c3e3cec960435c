import type { Element, Target } from "./shapes/mark.js";

/** The place to show first. A mark that was stored or sent with no `target` has its own tag's line. */
export function targetOf({ target, locator }: Pick<Element, "target" | "locator">): Target | undefined {
  if (target || locator.kind !== "source") return target;
  const { kind: _kind, ...place } = locator;
  return place;
}
