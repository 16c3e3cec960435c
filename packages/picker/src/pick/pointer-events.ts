import { HOST_TAG } from "../page/tree.js";

/** The cursor is inherited, so setting it restyles the whole page. Past this many elements that drops a frame. */
const MAX_CROSSHAIR_ELEMENTS = 3000;
/** How long a scan stays valid. The app may render more elements while the user is picking. */
const FRESH_MS = 1000;
/** Adds the specificity of two ids, to outrank the page's own important rules. */
const SPECIFICITY = ":not(#_#_)";

const overrides = new Map<Document, { sheet: CSSStyleSheet; at: number }>();
/** Cross-origin frames with pointer events turned off, so that the events reach this page. */
const disabled = new Map<Element, Animation>();

export function hasPointerOverrides(owner: Document): boolean {
  return performance.now() - (overrides.get(owner)?.at ?? -Infinity) < FRESH_MS;
}

export function disabledFrames(): Element[] {
  return [...disabled.keys()];
}

/**
 * `pointer-events: none` hides from hit testing a disabled button, or the whole body behind a menu.
 * The rule selects only those elements, because reading every style is much faster than restyling the page.
 */
export function overridePointerEvents(owner: Document): void {
  if (hasPointerOverrides(owner) || !owner.defaultView) return;
  const elements = owner.querySelectorAll(`:not(iframe, ${HOST_TAG})`);
  const hidden = new Set<string>();
  for (const element of elements) {
    if (getComputedStyle(element).pointerEvents !== "none") continue;
    hidden.add([element.localName, ...element.classList].map(CSS.escape).join("."));
  }

  let sheet = overrides.get(owner)?.sheet;
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    if (elements.length <= MAX_CROSSHAIR_ELEMENTS)
      sheet.insertRule(`${SPECIFICITY} { cursor: crosshair !important }`);
    owner.adoptedStyleSheets = [...owner.adoptedStyleSheets, sheet];
  }
  for (const selector of hidden)
    sheet.insertRule(`${selector}${SPECIFICITY} { pointer-events: auto !important }`);
  overrides.set(owner, { sheet, at: performance.now() });

  for (const frame of owner.querySelectorAll("iframe")) {
    // An animation sets one element's style and leaves its attributes alone.
    if (!frame.contentDocument && !disabled.has(frame))
      disabled.set(frame, frame.animate({ pointerEvents: "none" }, { fill: "forwards" }));
  }
}

/** Removes the overrides. */
export function restorePointerEvents(): void {
  for (const [owner, { sheet }] of overrides) {
    owner.adoptedStyleSheets = owner.adoptedStyleSheets.filter((other) => other !== sheet);
  }
  overrides.clear();
  for (const animation of disabled.values()) animation.cancel();
  disabled.clear();
}
