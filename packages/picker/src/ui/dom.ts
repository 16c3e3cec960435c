// Built node by node and styled through the CSSOM, which neither a CSP nor Trusted Types forbids.

const ICONS = {
  pick: "M10 10l4 11 2-5 5-2zM20 9V6a3 3 0 0 0-3-3H6a3 3 0 0 0-3 3v11a3 3 0 0 0 3 3h3",
  panel: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 17.5v.1",
  tablet: "M6 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 17.5v.1",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7.5 7.5 0 0 0 10.5 10.5z",
};

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function icon(name: keyof typeof ICONS): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** A label for Ctrl+Shift+key, or ⌘⇧key on a Mac. */
export function shortcut(key: string): HTMLElement {
  return h(
    "kbd",
    { "aria-hidden": "true" },
    navigator.userAgent.includes("Mac") ? `⌘⇧${key}` : `Ctrl+Shift+${key}`,
  );
}

export function cover(box: HTMLElement, { x, y, width, height }: DOMRect): void {
  Object.assign(box.style, { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
