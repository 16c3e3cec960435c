import { hasPoint } from "../page/rects.js";
import { HOST_TAG, lineageOf } from "../page/tree.js";

const CONTROL =
  "a[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=tab], [role=checkbox], [role=switch]";
const STEP = 24;
const MAX_LIFT = 240;
/** Smaller than any control that a pointer can hit. */
const PROBE_GAP = 12;

/** How far a box must rise so that it covers none of the app's controls. It stays put if no height is clear. */
export function liftToClear(box: DOMRect): number {
  for (let lift = 0; lift <= MAX_LIFT; lift += STEP) {
    if (!coversControl(new DOMRect(box.x, box.y - lift, box.width, box.height))) return lift;
  }
  return 0;
}

function coversControl(box: DOMRect): boolean {
  for (let y = box.top; y <= box.bottom; y += PROBE_GAP) {
    for (let x = box.left; hasPoint(box, x, box.top); x += PROBE_GAP) {
      const top = document.elementsFromPoint(x, y).find(({ localName }) => localName !== HOST_TAG);
      const control = top?.closest(CONTROL);
      if (control && !canScrollUp(control)) return true;
    }
  }
  return false;
}

/** A control that scrolling uncovers is ignored, or the launcher would hop about on a long page. */
function canScrollUp(control: Element): boolean {
  for (const element of lineageOf(control)) {
    const { position, overflowY } = getComputedStyle(element);
    const scrolls = element === document.scrollingElement || overflowY === "auto" || overflowY === "scroll";
    const room = element.scrollHeight - element.clientHeight - element.scrollTop;
    if (scrolls && element !== control && room > 2 * STEP) return true;
    if (position === "fixed" || position === "sticky") return false;
  }
  return false;
}
