import { encloses, hasPoint } from "../page/rects.js";
import { type Picked, regionIn } from "../page/region.js";
import { isInField, textOf } from "../page/text.js";
import { isElement, lineageOf } from "../page/tree.js";
import { elementAt } from "./hit-test.js";

const TEXT_LIMIT = 500;

/** The rectangle between two pointer positions, as a part of the smallest element that encloses it. */
export function areaBetween(from: PointerEvent, to: PointerEvent): Picked {
  // The page may have scrolled since the drag began.
  const [x, y] = [to.clientX + from.pageX - to.pageX, to.clientY + from.pageY - to.pageY];
  const rect = new DOMRect(
    Math.min(x, to.clientX),
    Math.min(y, to.clientY),
    Math.abs(x - to.clientX),
    Math.abs(y - to.clientY),
  );
  const middle = elementAt(rect.x + rect.width / 2, rect.y + rect.height / 2) ?? document.body;
  const element =
    lineageOf(middle).find(
      (each) => document.body.contains(each) && encloses(each.getBoundingClientRect(), rect),
    ) ?? document.body;
  return { element, region: regionIn(element, "area", rect) };
}

/** The selected text, if the pointer is on it. What is selected in a form field is never captured. */
export function selectionUnder({ view, clientX, clientY }: PointerEvent): Picked | undefined {
  const selection = view?.getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  if (![...range.getClientRects()].some((rect) => hasPoint(rect, clientX, clientY))) return undefined;

  const common = range.commonAncestorContainer;
  const element = isElement(common) ? common : common.parentElement;
  if (!element || isInField(element)) return undefined;
  const copy = document.createElement("div");
  copy.append(range.cloneContents());
  const text = textOf(copy, TEXT_LIMIT);
  if (!text) return undefined;
  return { element, region: { ...regionIn(element, "text", range.getBoundingClientRect()), text } };
}
