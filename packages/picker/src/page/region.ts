import type { Region } from "@clicksmith/protocol";
import { rectOf } from "./tree.js";

/** What the user points at: an element, or a part of one. */
export interface Picked {
  element: Element;
  region?: Region;
}

/** In the coordinates of the picker's own window. */
export function rectOfPicked({ element, region }: Picked): DOMRect {
  const rect = rectOf(element);
  return region ? new DOMRect(rect.x + region.x, rect.y + region.y, region.w, region.h) : rect;
}

/** `rect` is in the coordinates of the element's own window. */
export function regionIn(element: Element, kind: Region["kind"], rect: DOMRect): Region {
  const { x, y } = element.getBoundingClientRect();
  const { round } = Math;
  return { kind, x: round(rect.x - x), y: round(rect.y - y), w: round(rect.width), h: round(rect.height) };
}

export function isSameRegion(a: Region | undefined, b: Region | undefined): boolean {
  return (["kind", "x", "y", "w", "h"] as const).every((key) => a?.[key] === b?.[key]);
}
