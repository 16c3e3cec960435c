import { isInField } from "../page/text.js";
import { childrenOf } from "../page/tree.js";

/** What dev servers and their tools add to a page. */
const NOT_THE_APP =
  "head, script, style, template, noscript, nextjs-portal, next-route-announcer, vite-error-overlay, astro-dev-toolbar, #nuxt-devtools-container, #__vue-devtools-container__, #webpack-dev-server-client-overlay";

export function drawnChildrenOf(element: Element): Element[] {
  // What a field holds is its value.
  if (element.matches("select, textarea, [contenteditable]") && isInField(element)) return [];
  return childrenOf(element).filter(
    (child) => !child.matches(NOT_THE_APP) && getComputedStyle(child).display !== "none",
  );
}

export function ownTextOf(element: Element): string {
  let text = "";
  for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
  text = text.replace(/\s+/g, " ").trim();
  return text && isInField(element) ? "" : text;
}

export function scrollsSideways(): boolean {
  const root = document.documentElement;
  const hides = [root, document.body].some(
    (each) => each && /hidden|clip/.test(getComputedStyle(each).overflowX),
  );
  return !hides && root.scrollWidth > root.clientWidth + 1;
}
