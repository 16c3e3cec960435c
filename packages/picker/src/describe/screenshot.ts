import type { Picked } from "../page/region.js";
import { FIELD, isInField } from "../page/text.js";
import { lineageOf } from "../page/tree.js";
import { countInViewport, renderElement, renderViewport } from "./render.js";

/** Copying styles takes about a millisecond a node, so a larger element gets no picture. */
const MAX_NODES = 600;
const MAX_PIXELS = 800;
/** Around a shape or some words, which say little on their own. */
const MARGIN = 16;

/** A picture of what was picked. Returns nothing on failure: a screenshot is optional. */
export async function takeScreenshot({ element, region }: Picked): Promise<string | undefined> {
  if (isInField(element) && !element.matches(FIELD)) return undefined;
  const own = element.getBoundingClientRect();
  const { x, y, width, height } = region
    ? new DOMRect(own.x + region.x, own.y + region.y, region.w, region.h)
    : own;
  const isShape = element.closest("svg") !== null;
  const margin = region?.kind === "text" || (isShape && element.localName !== "svg") ? MARGIN : 0;
  const clip = new DOMRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  if (clip.width < 1 || clip.height < 1) return undefined;

  const scale = Math.min(devicePixelRatio, MAX_PIXELS / Math.max(clip.width, clip.height));
  const page = element.ownerDocument;
  const needsSurroundings = region !== undefined || isShape;
  const inPage =
    (needsSurroundings || isOverImage(element)) && countInViewport(page.documentElement, clip) <= MAX_NODES;
  if (!inPage && (needsSurroundings || element.querySelectorAll("*").length > MAX_NODES)) return undefined;
  try {
    const picture = await (inPage ? renderViewport(page, clip, scale) : renderElement(element, scale));
    return picture.toDataURL("image/webp", 0.85);
  } catch {
    // The page's CSP forbids data: images, or a cross-origin image has tainted the canvas.
    return undefined;
  }
}

/** Light text on a gradient or a photo would be blank when drawn alone. */
function isOverImage(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const isInView = top >= 0 && bottom <= (element.ownerDocument.defaultView?.innerHeight ?? 0);
  return (
    isInView &&
    lineageOf(element)
      .slice(1)
      .some((node) => getComputedStyle(node).backgroundImage !== "none")
  );
}
