import { HOST_TAG } from "../page/tree.js";

/** The cursor is inherited, so setting it restyles the whole page. Past this many elements that drops a frame. */
const MAX_CROSSHAIR_ELEMENTS = 3000;
/** The app may draw more while the user is picking. */
const FRESH_MS = 1000;
/** Weighs as two ids, to outrank the page's own important rules. */
const WEIGHT = ":not(#_#_)";

const exposed = new Map<Document, { sheet: CSSStyleSheet; at: number }>();
/** Frames from other origins, which would keep the pointer's events to themselves. */
const muted = new Map<Element, Animation>();

export function isExposed(owner: Document): boolean {
  return performance.now() - (exposed.get(owner)?.at ?? -Infinity) < FRESH_MS;
}

export function mutedFrames(): Element[] {
  return [...muted.keys()];
}

/**
 * `pointer-events: none` hides from hit testing a disabled button, or the whole body behind a menu.
 * The rule names only such elements: to read every style takes a fraction of the time that restyling does.
 */
export function exposeToPointer(owner: Document): void {
  if (isExposed(owner) || !owner.defaultView) return;
  const elements = owner.querySelectorAll(`:not(iframe, ${HOST_TAG})`);
  const hidden = new Set<string>();
  for (const element of elements) {
    if (getComputedStyle(element).pointerEvents !== "none") continue;
    hidden.add([element.localName, ...element.classList].map(CSS.escape).join("."));
  }

  let sheet = exposed.get(owner)?.sheet;
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    if (elements.length <= MAX_CROSSHAIR_ELEMENTS)
      sheet.insertRule(`${WEIGHT} { cursor: crosshair !important }`);
    owner.adoptedStyleSheets = [...owner.adoptedStyleSheets, sheet];
  }
  for (const selector of hidden) sheet.insertRule(`${selector}${WEIGHT} { pointer-events: auto !important }`);
  exposed.set(owner, { sheet, at: performance.now() });

  for (const frame of owner.querySelectorAll("iframe")) {
    // An animation sets one element's style and leaves its attributes alone.
    if (!frame.contentDocument && !muted.has(frame))
      muted.set(frame, frame.animate({ pointerEvents: "none" }, { fill: "forwards" }));
  }
}

/** Gives the page its own pointer rules back. */
export function endExposure(): void {
  for (const [owner, { sheet }] of exposed) {
    owner.adoptedStyleSheets = owner.adoptedStyleSheets.filter((other) => other !== sheet);
  }
  exposed.clear();
  for (const animation of muted.values()) animation.cancel();
  muted.clear();
}
