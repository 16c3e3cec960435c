import { rectOf } from "../page/tree.js";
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
): { show(element: Element | undefined): void } {
  const box = h("div", { class: "outline", hidden: "" });
  const [name, tag, place] = [h("strong", {}), h("span", {}), h("span", { class: "place" })];
  const label = h("div", { class: "label", hidden: "" }, name, tag, place);
  layer.append(box, label);
  let current: Element | undefined;

  function position(element: Element): void {
    const rect = rectOf(element);
    const above = rect.top - GAP - LABEL_HEIGHT;
    const below = rect.bottom + GAP;
    const y =
      above >= GAP ? above : below + LABEL_HEIGHT <= innerHeight ? below : Math.max(rect.top, 0) + GAP;
    // CSS handles the label's width, which avoids a forced layout.
    const [x, right] = [Math.max(rect.left, GAP), layer.clientWidth - GAP];
    cover(box, rect);
    label.style.translate = `min(${Math.round(x)}px, ${right}px - 100%) ${Math.round(y)}px`;
  }

  function write(element: Element, text: Label): void {
    name.textContent = text.component ?? element.localName;
    tag.textContent = text.component ? element.localName : "";
    place.textContent = text.place ?? "";
  }

  return {
    show(element) {
      const changed = element !== current;
      current = element;
      box.hidden = label.hidden = !element;
      if (!element) return;
      position(element);
      if (!changed) return;

      write(element, {});
      labelOf(element).then((text) => element === current && write(element, text), console.warn);
    },
  };
}
