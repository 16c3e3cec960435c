import { hasPoint } from "../page/rects.js";
import {
  contentOf,
  HOST_TAG,
  holderOf,
  isElement,
  isInPicker,
  type Root,
  rectOf,
  rootOf,
  viewportOf,
} from "../page/tree.js";
import { disabledFrames, hasPointerOverrides, overridePointerEvents } from "./pointer-events.js";

const ICON_SIZE = 64;
const DRAWS_ITSELF = /^(?:img|svg|video|canvas|iframe|input|textarea|select|button|a|hr|embed|object)$/;

/** What the user sees at a point of the picker's own window. */
export function elementAt(x: number, y: number, root: Root = document): Element | undefined {
  const owner = root.ownerDocument ?? root;
  overridePointerEvents(owner);
  const frame = holderOf(owner);
  const viewport = frame ? viewportOf(frame) : { x: 0, y: 0, scale: 1 };
  const hit = root
    .elementsFromPoint((x - viewport.x) / viewport.scale, (y - viewport.y) / viewport.scale)
    .find((element) => rootOf(element) === root && isSeen(element));
  if (!hit) return undefined;
  const disabled = disabledFrames().find((each) => hit.contains(each) && hasPoint(rectOf(each), x, y));
  if (disabled) return disabled;
  const content = contentOf(hit);
  return (content && elementAt(x, y, content)) ?? wholeIcon(hit);
}

/** Like `elementAt`, but reuses the event's own hit test. Returns nothing if that result cannot be trusted. */
export function elementHitBy(event: Event): Element | undefined {
  const [hit] = event.composedPath();
  const settles =
    isElement(hit) &&
    hasPointerOverrides(hit.ownerDocument) &&
    !contentOf(hit) &&
    !isInPicker(hit) &&
    isSeen(hit);
  return settles && !disabledFrames().some((frame) => hit.contains(frame)) ? wholeIcon(hit) : undefined;
}

/** False for an empty layer over the page, such as a toast's container, a ripple or a transparent backdrop. */
function isSeen(element: Element): boolean {
  if (element.localName === HOST_TAG || !element.checkVisibility({ opacityProperty: true })) return false;
  const style = getComputedStyle(element);
  if (style.position !== "absolute" && style.position !== "fixed") return true;
  return (
    DRAWS_ITSELF.test(element.localName) ||
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style.backgroundImage !== "none" ||
    style.borderWidth !== "0px" ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim())
  );
}

/** A small SVG is an icon and is picked whole. In a large one, such as a chart, each shape can be picked. */
function wholeIcon(element: Element): Element {
  const svg = element.closest("svg");
  return svg && svg.getBoundingClientRect().width <= ICON_SIZE ? svg : element;
}
