import type { PageNode, PageReading } from "@clicksmith/protocol";
import { hashRouteOf } from "@clicksmith/protocol/lite";
import { nameOf } from "../describe/semantics.js";
import { currentApp } from "../page/conditions.js";
import { drawnChildrenOf, ownTextOf, scrollsSideways } from "./drawn.js";
import { readStyle } from "./read-style.js";

const MAX_NODES = 20_000;
/** Those that change what a user sees, hears or can do. Ids and classes count only by their effect. */
const ATTRIBUTES =
  /^(?:href|src|alt|title|role|lang|type|placeholder|disabled|tabindex|aria-label|aria-hidden|d|points)$/;

export function readPage(): { reading: PageReading; elements: Element[] } {
  const elements: Element[] = [];
  const nodes: PageNode[] = [];
  const styles = new Map<string, number>();

  const visit = (element: Element, parent: number): void => {
    if (nodes.length >= MAX_NODES) throw new Error("It has more than 20,000 elements.");
    const style = JSON.stringify(readStyle(element));
    if (!styles.has(style)) styles.set(style, styles.size);
    const { width, height, bottom, right } = element.getBoundingClientRect();
    const index = elements.push(element) - 1;
    nodes.push({
      parent,
      tag: element.localName,
      stamp: element.getAttribute("data-loc") ?? "",
      text: ownTextOf(element),
      attrs: attributesOf(element),
      style: styles.get(style) ?? 0,
      size: [Math.round(width), Math.round(height)],
      isOutOfSight: width * height <= 1 || bottom + scrollY <= 0 || right + scrollX <= 0 || undefined,
    });
    for (const child of drawnChildrenOf(element)) visit(child, index);
  };
  visit(document.documentElement, -1);

  const reading = {
    route: currentApp().route,
    title: document.title,
    nodes,
    styles: [...styles.keys()].map((style) => JSON.parse(style) as Record<string, string>),
    overflowing: scrollsSideways() ? findOverflowing(elements, nodes) : undefined,
    cutOff: scrollsSideways() ? [] : findCutOff(elements, nodes),
    links: readLinks(),
  };
  return { reading, elements };
}

function attributesOf(element: Element): Record<string, string> {
  const attrs: Record<string, string> = {};
  for (const { name, value } of element.attributes) if (ATTRIBUTES.test(name)) attrs[name] = value;
  if (element.matches("img")) attrs.image = (element as HTMLImageElement).currentSrc;
  if (element.matches("input, select, textarea")) attrs.label = nameOf(element);
  return attrs;
}

/** Of the elements that reach furthest past the window and that nothing clips, the innermost. */
function findOverflowing(elements: Element[], nodes: PageNode[]): number {
  const isClipped: boolean[] = [];
  let [found, furthest] = [0, 0];
  for (const [index, element] of elements.entries()) {
    const { overflowX, position } = getComputedStyle(element);
    const isHidden = position === "fixed" || isClipped[nodes[index]?.parent ?? -1] === true;
    isClipped[index] = isHidden || (overflowX !== "visible" && !element.matches("html, body"));
    const { left, right } = element.getBoundingClientRect();
    const reach = isClipped[index] ? right : Math.max(right, left + element.scrollWidth);
    if (!isHidden && reach >= furthest - 1) [found, furthest] = [index, Math.max(reach, furthest)];
  }
  return found;
}

function findCutOff(elements: Element[], nodes: PageNode[]): number[] {
  const edge = document.documentElement.clientWidth;
  const scrolls: boolean[] = [];
  return elements.flatMap((element, index) => {
    const isInScroller = scrolls[nodes[index]?.parent ?? -1] === true;
    const isScroller =
      !element.matches("html, body") && /auto|scroll/.test(getComputedStyle(element).overflowX);
    scrolls[index] = isInScroller || isScroller;
    const { left, right } = element.getBoundingClientRect();
    return !isInScroller && left < edge && right > edge + 1 ? index : [];
  });
}

function readLinks(): string[] {
  const links = [
    ...document.querySelectorAll<HTMLAnchorElement>(
      "a[href]:not([download], [data-method], [data-turbo-method])",
    ),
  ];
  const routes = links
    .filter(({ origin }) => origin === location.origin)
    .map(({ pathname, hash }) => pathname + hashRouteOf(hash));
  return [...new Set(routes)];
}
