import type { PicturePart } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { useLoaded } from "../kit/loaded.js";

const SHAPE = 2;
const MIN_WIDTH = 200;
const MARGIN = 16;

/** Undefined while it loads, and empty if the daemon no longer has it. */
export function usePicture(pictureId: string): string | undefined {
  return useLoaded(pictureId, () =>
    daemon()
      .getPicture(pictureId)
      .then(
        ({ screenshot }) => screenshot,
        () => "",
      ),
  );
}

interface Props {
  label: string;
  part: PicturePart;
  /** Of the whole picture, in pixels. */
  pageWidth: number;
  /** What both sides must show, so that they have one scale. */
  size: { w: number; h: number };
}

/** The part of a screenshot around an element. */
export function Crop({ label, part: { pictureId, box }, pageWidth, size }: Props): VNode {
  const screenshot = usePicture(pictureId);
  const width = Math.min(pageWidth, Math.max(MIN_WIDTH, size.w + 2 * MARGIN, (size.h + 2 * MARGIN) * SHAPE));
  const left = Math.max(0, Math.min(pageWidth - width, box.x + box.w / 2 - width / 2));
  const top = Math.max(0, box.y + Math.min(box.h, width / SHAPE - 2 * MARGIN) / 2 - width / SHAPE / 2);
  const percent = (pixels: number): string => `${(100 * pixels) / width}%`;
  const style = { width: percent(pageWidth), marginLeft: percent(-left), marginTop: percent(-top) };
  return (
    <span class="crop" data-label={label}>
      {screenshot && <img src={screenshot} alt={label} style={style} />}
    </span>
  );
}
