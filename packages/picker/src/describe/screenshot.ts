import { domToCanvas } from "modern-screenshot";
import { currentTheme } from "../page/conditions.js";
import { FIELD, isInField } from "../page/text.js";
import { HOST_TAG, isElement, lineageOf } from "../page/tree.js";

/** Each node's styles are copied on the page's own thread, so a larger element gets no picture. */
const MAX_NODES = 600;
const MAX_PIXELS = 800;
const TIMEOUT_MS = 1500;

/** Renders a copy of the element with its form fields emptied. Returns nothing on failure: a screenshot is optional. */
export async function takeScreenshot(element: Element): Promise<string | undefined> {
  const { width, height } = element.getBoundingClientRect();
  const isUsersContent = isInField(element) && !element.matches(FIELD);
  if (isUsersContent || width < 1 || height < 1 || element.querySelectorAll("*").length > MAX_NODES)
    return undefined;
  try {
    const canvas = await domToCanvas(element, {
      scale: Math.min(devicePixelRatio, MAX_PIXELS / Math.max(width, height)),
      backgroundColor: backdropOf(element),
      // The browser's own margin, as a heading has, would push the copy out of the picture.
      style: { margin: "0" },
      timeout: TIMEOUT_MS,
      filter: (node) => !isElement(node) || node.localName !== HOST_TAG,
      onCloneEachNode: emptyField,
    });
    return canvas.toDataURL("image/webp", 0.85);
  } catch {
    // The page's CSP forbids data: images, or a cross-origin image has tainted the canvas.
    return undefined;
  }
}

function emptyField(copy: Node): void {
  if (!isElement(copy) || !copy.matches(FIELD)) return;
  for (const name of ["value", "checked", "placeholder"]) copy.removeAttribute(name);
  copy.replaceChildren();
}

function backdropOf(element: Element): string {
  const colors = lineageOf(element).map((node) => getComputedStyle(node).backgroundColor);
  return colors.find((color) => !/^rgba|\//.test(color)) ?? (currentTheme() === "dark" ? "#121212" : "#fff");
}
