import { routeWithQuery } from "@clicksmith/protocol/lite";
import { selectAll } from "../marks/find-again.js";
import { currentApp } from "../page/conditions.js";
import { rectOf } from "../page/tree.js";
import { cover, h } from "../ui/dom.js";
import type { Host } from "../ui/host.js";

const MAX_OUTLINES = 100;
const STYLE =
  "position: absolute; top: 0; left: 0; border-radius: 3px; outline: 2px solid #f59e0b; outline-offset: 2px; background: #f59e0b1a";

/** Gives the function that sets which elements are outlined, by route. They are followed as the page moves and draws. */
export function createOutlines(
  host: Host,
  signal: AbortSignal,
): (selectors: Record<string, string[]>) => void {
  const group = h("div", { class: "changes", "aria-hidden": "true" });
  host.layer.prepend(group);
  let byRoute: Record<string, string[]> = {};
  let hasScrolled = false;
  let frame = 0;

  function draw(): void {
    const app = currentApp();
    const selectors = (byRoute[routeWithQuery(app)] ?? byRoute[app.route] ?? []).slice(0, MAX_OUTLINES);
    const elements = selectors.flatMap((selector) => selectAll(selector).slice(0, 1));
    const rects = elements.map(rectOf);
    if (!hasScrolled && elements[0]) {
      hasScrolled = true;
      if (!rects.some(({ top, bottom }) => bottom > 0 && top < innerHeight))
        elements[0].scrollIntoView({ block: "center" });
    }
    while (group.children.length > rects.length) group.lastChild?.remove();
    for (const [index, rect] of rects.entries())
      cover((group.children[index] as HTMLElement | undefined) ?? addBox(), rect);
    if (Object.keys(byRoute).length > 0 && !signal.aborted) frame = requestAnimationFrame(draw);
  }

  function addBox(): HTMLElement {
    const box = group.appendChild(h("div", {}));
    box.style.cssText = STYLE;
    return box;
  }

  return (selectors) => {
    [byRoute, hasScrolled] = [selectors, false];
    cancelAnimationFrame(frame);
    draw();
  };
}
