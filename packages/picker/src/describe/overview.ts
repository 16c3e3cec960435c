import type { Image } from "@clicksmith/protocol";
import { overlaps } from "../page/rects.js";
import { countInViewport, renderViewport } from "./render.js";

const MAX_NODES = 3000;
const MAX_PIXELS = 1280;
/** Rare in an app's own palette, and visible on light and dark. */
const COLOR = "#e6007e";
const TAG_HEIGHT = 20;

/** A picture of the viewport, with each mark in it outlined and numbered. */
export async function takeOverview(rects: Map<number, DOMRect>): Promise<Image | undefined> {
  const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
  const marks = [...rects].filter(([, rect]) => overlaps(rect, viewport));
  const isEditable = document.designMode === "on";
  if (marks.length === 0 || isEditable || countInViewport(document.documentElement, viewport) > MAX_NODES)
    return undefined;
  const scale = Math.min(1, MAX_PIXELS / Math.max(innerWidth, innerHeight));
  try {
    const picture = await renderViewport(document, viewport, scale);
    const context = picture.getContext("2d") as CanvasRenderingContext2D;
    context.scale(scale, scale);
    for (const [id, rect] of marks) drawMark(context, id, rect);
    // Safari cannot encode WebP, and answers with a PNG.
    const [, mimeType, data = ""] =
      /^data:(.*?);base64,(.*)/.exec(picture.toDataURL("image/webp", 0.8)) ?? [];
    return { data, mimeType: mimeType as Image["mimeType"], marks: marks.map(([id]) => id) };
  } catch {
    // The page's CSP forbids data: images, or a cross-origin image has tainted the canvas.
    return undefined;
  }
}

function drawMark(context: CanvasRenderingContext2D, id: number, { x, y, width, height }: DOMRect): void {
  Object.assign(context, {
    strokeStyle: COLOR,
    fillStyle: COLOR,
    lineWidth: 2,
    font: "bold 14px sans-serif",
  });
  context.strokeRect(x - 2, y - 2, width + 4, height + 4);
  const [left, top] = [Math.max(0, x - 3), Math.max(0, y - 2 - TAG_HEIGHT)];
  context.fillRect(left, top, context.measureText(`#${id}`).width + 10, TAG_HEIGHT);
  context.fillStyle = "#fff";
  context.fillText(`#${id}`, left + 5, top + 15);
}
