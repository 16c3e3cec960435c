import type { Box } from "@clicksmith/protocol";
import { rectOf } from "../page/tree.js";

/** Scrolls the first element into view if it is not. Gives the part of each that shows in the window. */
export function reveal(elements: Element[]): (Box | null)[] {
  const [first] = elements;
  if (first && !showsWell(first)) {
    const block = rectOf(first).height > innerHeight ? "start" : "center";
    first.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  }
  return elements.map((element) => (element === first || showsWell(element) ? shownPartOf(element) : null));
}

function showsWell(element: Element): boolean {
  const { top, height } = rectOf(element);
  return top >= 0 && top + Math.min(height, innerHeight / 2) <= innerHeight;
}

function shownPartOf(element: Element): Box | null {
  const { left, top, right, bottom } = rectOf(element);
  const [x, y] = [Math.max(0, Math.floor(left)), Math.max(0, Math.floor(top))];
  const [w, h] = [Math.min(innerWidth, Math.ceil(right)) - x, Math.min(innerHeight, Math.ceil(bottom)) - y];
  return w >= 0 && h >= 0 ? { x, y, w, h } : null;
}
