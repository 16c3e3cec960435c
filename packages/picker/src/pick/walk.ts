import { childrenOf, parentOf } from "../page/tree.js";

/** Where an arrow key leads from an element. `trail` is the element that the walk came up from. */
export function walk(from: Element, key: string, trail: Element | undefined): Element | undefined {
  if (key === "ArrowDown") return trail ?? drawnChildren(from)[0];
  const parent = drawnParent(from);
  if (key === "ArrowUp" || !parent) return parent;
  const siblings = drawnChildren(parent);
  return siblings[siblings.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)];
}

function drawnParent(element: Element): Element | undefined {
  const parent = parentOf(element);
  if (parent === document.documentElement) return undefined;
  return parent && (parent.checkVisibility() ? parent : drawnParent(parent));
}

/** An element with `display: contents` has no box, so its children stand in for it. */
function drawnChildren(element: Element): Element[] {
  return childrenOf(element).flatMap((child) => {
    if (child.checkVisibility()) return [child];
    return getComputedStyle(child).display === "contents" ? drawnChildren(child) : [];
  });
}
