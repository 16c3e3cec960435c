import { createContext, destroyContext, domToCanvas, type Options } from "modern-screenshot";
import { currentTheme } from "../page/conditions.js";
import { overlaps } from "../page/rects.js";
import { FIELD } from "../page/text.js";
import { HOST_TAG, isElement, lineageOf, parentOf } from "../page/tree.js";

/** For each image and font to load, and for the finished picture to decode. */
const TIMEOUT_MS = 1500;
/** The viewport's picture is large, and nothing waits for it. */
const VIEWPORT_TIMEOUT_MS = 10_000;
/** Three quarters of all properties change no pixel of a still picture, or repeat another under a logical name. */
const UNPAINTED =
  /^(?:-(?!webkit-(?:text-(?:fill|stroke|security)|line-clamp|box-orient|backdrop))|animation|transition|scroll|overscroll|view-|anchor|position-|offset|caret|container|contain-|math|ruby|break|corner|interest|timeline|trigger|font-synthesis|text-emphasis|shape-[imo]|perspective|pointer|cursor|touch|user|will|speak|print|app-)|(?:^|-)(?:block|inline|start|end)(?:-|$)(?<!^grid.*)/;
/** Styles are copied on the page's own thread, which is given back this often. */
const SLICE_MS = 12;

const blankFrames = new WeakSet<Node>();

/** Draws an HTML element alone, on the colours of its ancestors. */
export async function renderElement(element: Element, scale: number): Promise<HTMLCanvasElement> {
  const colors = backdropOf(parentOf(element) ?? element);
  // The browser's own margin, as a heading has, would push the copy out of the picture.
  const picture = await render(element, { scale, style: { margin: "0", translate: "none" } });
  return paintBehind(picture, colors);
}

/** Draws a rectangle of a document's viewport, with whatever shows there. */
export async function renderViewport(
  page: Document,
  clip: DOMRect,
  scale: number,
): Promise<HTMLCanvasElement> {
  const { scrollX, scrollY, innerWidth, innerHeight } = page.defaultView ?? window;
  const { documentElement: root, body } = page;
  const colors = backdropOf(body);
  const { transform } = getComputedStyle(body);
  const { width, height } = getComputedStyle(root);
  const viewport = await render(root, {
    scale,
    width: innerWidth,
    height: Math.max(innerHeight, clip.bottom),
    timeout: clip.width < innerWidth ? TIMEOUT_MS : VIEWPORT_TIMEOUT_MS,
    features: { restoreScrollPosition: true },
    filter: (node) => isDrawn(node) && !isCutOff(node.parentElement, clip),
    onCloneNode(copy) {
      // The library scrolls by a transform, which would carry fixed elements along.
      const { style } = copy as HTMLElement;
      Object.assign(style, {
        position: "relative",
        left: `${-scrollX}px`,
        top: `${-scrollY}px`,
        overflow: "visible",
        width,
        height,
      });
      const copiedBody = (copy as HTMLElement).querySelector("body");
      if (copiedBody) copiedBody.style.transform = transform;
      // The body's overflow applies to the viewport, unless the root has its own.
      if (copiedBody && getComputedStyle(root).overflow === "visible") copiedBody.style.overflow = "visible";
    },
  });
  const picture = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(clip.width * scale),
    height: Math.ceil(clip.height * scale),
  });
  picture.getContext("2d")?.drawImage(viewport, -clip.x * scale, -clip.y * scale);
  return paintBehind(picture, colors);
}

/** How many elements `renderViewport` would copy. */
export function countInViewport(element: Element, clip: DOMRect): number {
  if (isCutOff(element, clip)) return 1;
  const children = [...(element.shadowRoot?.children ?? []), ...element.children].filter(isDrawn);
  return children.reduce((sum, child) => sum + countInViewport(child, clip), 1);
}

/** Form fields are emptied in the copy, so nothing that the user typed is in any picture. */
async function render(element: Element, options: Options): Promise<HTMLCanvasElement> {
  let sliceStart = performance.now();
  const context = await createContext(element, {
    timeout: TIMEOUT_MS,
    filter: isDrawn,
    includeStyleProperties: [...getComputedStyle(document.documentElement)].filter(
      (name) => !UNPAINTED.test(name),
    ),
    async onCloneEachNode(copy) {
      emptyField(copy);
      // A cell can be wider than its `max-width`, which would then override the copied width.
      const { style } = copy as Partial<HTMLElement>;
      if (style?.display === "table-cell" || copy.nodeName === "TD") style?.removeProperty("max-width");
      if (performance.now() - sliceStart < SLICE_MS || document.hidden) return;
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    },
    ...options,
  });
  // The library reads default styles in a frame. Its own frame navigates, and has no body if we pause just then.
  const blank = document.createElement("iframe");
  Object.assign(blank.style, { position: "fixed", width: "0", height: "0", visibility: "hidden" });
  blankFrames.add(blank);
  context.sandbox = document.body.appendChild(blank);
  const picture = await domToCanvas(context).finally(() => destroyContext(context));
  // The library answers with an empty canvas when its picture fails to decode.
  const { data } = (picture.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    picture.width,
    picture.height,
  );
  if (!data.some(Boolean)) throw new Error("The picture is empty.");
  return picture;
}

function isDrawn(node: Node): boolean {
  return !blankFrames.has(node) && !(isElement(node) && node.matches(`head, ${HOST_TAG}`));
}

/** Such an element is copied without its children. It keeps its size, so the layout stays the same. */
function isCutOff(element: Element | null, clip: DOMRect): boolean {
  if (!element || element.matches("html, body, svg *")) return false;
  const { display } = getComputedStyle(element);
  if (display === "none") return true;
  const rect = element.getBoundingClientRect();
  // An empty box may hold positioned children, and an inline box takes its size from its children.
  const isSized =
    rect.width > 0 &&
    rect.height > 0 &&
    display !== "inline" &&
    !/^table-(?:row|header|footer)/.test(display);
  return (
    isSized &&
    !overlaps(rect, clip) &&
    ![...element.children].some((child) => overlaps(child.getBoundingClientRect(), clip))
  );
}

function emptyField(copy: Node): void {
  if (!isElement(copy) || !copy.matches(FIELD)) return;
  for (const name of ["value", "checked", "placeholder"]) copy.removeAttribute(name);
  copy.replaceChildren();
}

/** The background colours from an element outward, ending with the browser's own. Any may be translucent. */
function backdropOf(element: Element): string[] {
  const colors = lineageOf(element).map((node) => getComputedStyle(node).backgroundColor);
  return [...colors, currentTheme() === "dark" ? "#121212" : "#fff"];
}

function paintBehind(picture: HTMLCanvasElement, colors: string[]): HTMLCanvasElement {
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.globalCompositeOperation = "destination-over";
  for (const color of colors) {
    context.fillStyle = color;
    context.fillRect(0, 0, picture.width, picture.height);
  }
  context.globalCompositeOperation = "source-over";
  return picture;
}
