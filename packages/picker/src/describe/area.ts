import type { PickerConfig, Region } from "@clicksmith/protocol";
import { locate } from "../locate/locate.js";
import { askTarget, queryOf } from "../locate/target.js";
import { encloses, overlaps } from "../page/rects.js";
import { rectOfPicked } from "../page/region.js";
import { textOf } from "../page/text.js";
import { childrenOf, rectOf } from "../page/tree.js";

const MAX_CONTENTS = 12;
const TEXT_LIMIT = 60;
/** An element still counts as inside if the drag cut this many pixels off it. */
const SLACK = 6;

/** Adds to an area the outermost elements that lie inside it. */
export async function withContents(element: Element, region: Region, config: PickerConfig): Promise<Region> {
  const { x, y, width, height } = rectOfPicked({ element, region });
  const area = new DOMRect(x - SLACK, y - SLACK, width + 2 * SLACK, height + 2 * SLACK);
  const inside = elementsInside(element, area).slice(0, MAX_CONTENTS);
  const contents = inside.map(async (each) => {
    const located = await locate(each, config);
    const target = (await askTarget(await queryOf(each, located, config), config)) ?? located.place;
    return { tag: each.localName, text: textOf(each, TEXT_LIMIT) || undefined, target };
  });
  return { ...region, contents: await Promise.all(contents) };
}

function elementsInside(parent: Element, area: DOMRect): Element[] {
  return childrenOf(parent).flatMap((child) => {
    const rect = rectOf(child);
    // An empty box may hold positioned children.
    if (rect.width === 0 || rect.height === 0) return elementsInside(child, area);
    if (encloses(area, rect)) return [child];
    return overlaps(area, rect) ? elementsInside(child, area) : [];
  });
}
