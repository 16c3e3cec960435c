import { rectOf } from "../page/tree.js";
import { cover, h } from "../ui/dom.js";
import { rangeIn } from "./text-nodes.js";

/**
 * Draws a caret or a selection in the page's text. The keys themselves go to the panel, since only what is typed
 * there can be trusted to come from the user.
 */
export function drawCaret(box: HTMLElement, nodes: Text[], selection: [number, number] | undefined): void {
  const range = selection && rangeIn(nodes, ...selection);
  const parent = nodes[0]?.parentElement;
  if (!range || !parent) return box.replaceChildren();
  // In a frame the rectangles are the frame's own.
  const [outer, inner] = [rectOf(parent), parent.getBoundingClientRect()];
  const rects = [...range.getClientRects()].slice(0, range.collapsed ? 1 : undefined);
  while (box.children.length > rects.length) box.lastChild?.remove();
  for (const [index, { x, y, width, height }] of rects.entries()) {
    const part = (box.children[index] ?? box.appendChild(h("div", {}))) as HTMLElement;
    part.className = range.collapsed ? "caret" : "selection";
    part.style.color = getComputedStyle(parent).color;
    cover(part, new DOMRect(x + outer.x - inner.x, y + outer.y - inner.y, Math.max(width, 1.5), height));
  }
}

/** The offset in the nodes' text that is nearest to a point. */
export function offsetAt(nodes: Text[], { clientX, clientY }: MouseEvent): number {
  const length = nodes.reduce((sum, node) => sum + node.length, 0);
  const distances = Array.from({ length: length + 1 }, (_, offset) => {
    const rect = rangeIn(nodes, offset, offset)?.getClientRects()[0];
    // The line counts for more than the place in it.
    return rect
      ? Math.abs(rect.x - clientX) + 100 * Math.max(0, rect.top - clientY, clientY - rect.bottom)
      : Infinity;
  });
  return distances.indexOf(Math.min(...distances));
}
