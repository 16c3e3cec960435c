import { isSameRegion, type Picked, rectOfPicked } from "../page/region.js";
import { cover, h } from "./dom.js";
import type { Host } from "./host.js";

export interface Label {
  component?: string;
  place?: string;
}

const GAP = 6;
const LABEL_HEIGHT = 24;

/** The outline and label of the element that a click would mark. */
export function createHighlight(
  { layer }: Host,
  labelOf: (element: Element) => Promise<Label>,
): { show(picked: Picked | undefined): void } {
  const box = h("div", { class: "outline", hidden: "" });
  const [name, tag, place] = [h("strong", {}), h("span", {}), h("span", { class: "place" })];
  const label = h("div", { class: "label", hidden: "" }, name, tag, place);
  layer.append(box, label);
  let current: Picked | undefined;
  let text: Label = {};

  function position(rect: DOMRect): void {
    const above = rect.top - GAP - LABEL_HEIGHT;
    const below = rect.bottom + GAP;
    const y =
      above >= GAP ? above : below + LABEL_HEIGHT <= innerHeight ? below : Math.max(rect.top, 0) + GAP;
    // CSS handles the label's width, which avoids a forced layout.
    const [x, right] = [Math.max(rect.left, GAP), layer.clientWidth - GAP];
    cover(box, rect);
    label.style.translate = `min(${Math.round(x)}px, ${right}px - 100%) ${Math.round(y)}px`;
  }

  function write({ element, region }: Picked): void {
    const size = region?.kind === "area" && `${region.w} × ${region.h}`;
    const title = region ? (size ? "Area" : "Selected text") : text.component;
    name.textContent = title ?? element.localName;
    tag.textContent = size || (title ? element.localName : "");
    place.textContent = text.place ?? "";
  }

  return {
    show(picked) {
      const previous = current;
      current = picked;
      box.hidden = label.hidden = !picked;
      if (!picked) return;
      position(rectOfPicked(picked));
      const { element, region } = picked;
      if (element !== previous?.element) {
        text = {};
        labelOf(element).then((found) => {
          if (element !== current?.element) return;
          text = found;
          write(current);
        }, console.warn);
      } else if (isSameRegion(region, previous.region)) return;
      write(picked);
    },
  };
}
