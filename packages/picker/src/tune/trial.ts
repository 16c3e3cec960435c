import type { Trial } from "@clicksmith/protocol";
import { rootOf } from "../page/tree.js";
import { shareOut, textPartsOf } from "./text-nodes.js";

export interface ShownTrial {
  /** The text nodes that hold the trial's text. */
  nodes: Text[];
  /** Takes it off again. What the app has written since stays. */
  lift(): void;
}

/** Shows edits on an element before its source has them. */
export function showTrial(element: Element, { styles, text, add, remove, reach }: Trial): ShownTrial {
  const undo: (() => void)[] = [];
  const overwritten = new Set<Node>();
  const note = (records: MutationRecord[]): void => {
    for (const { target } of records) overwritten.add(target);
  };
  const write = (node: Node, restore: () => void): void =>
    void undo.push(() => overwritten.has(node) || restore());

  // An animation sets a style and leaves the attributes alone, and it starts no transition.
  for (const [property, css] of Object.entries(styles)) {
    const frame = { [property.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]: css };
    for (const each of reached(element, reach)) {
      const animation = each.animate([frame, frame], { fill: "both" });
      undo.push(() => animation.cancel());
    }
  }
  if (add.length + remove.length > 0) {
    const before = element.getAttribute("class");
    element.classList.remove(...remove);
    element.classList.add(...add);
    write(element, () =>
      before === null ? element.removeAttribute("class") : element.setAttribute("class", before),
    );
  }
  // The nodes stay the same ones, since the framework holds on to them.
  const parts = text === undefined ? [] : textPartsOf(element);
  const shares = shareOut(
    parts.map((part) => part.text),
    // A blank at the end would collapse, and an empty text has no place for the caret.
    text?.replace(/ $/, "\u00A0") || "\u200B",
  );
  for (const [index, { node }] of parts.entries()) {
    const before = node.data;
    node.data = shares[index] ?? "";
    write(node, () => (node.data = before));
  }

  const observer = new MutationObserver(note);
  observer.observe(element, { subtree: true, characterData: true, attributeFilter: ["class"] });
  return {
    nodes: parts.map(({ node }) => node),
    lift() {
      note(observer.takeRecords());
      observer.disconnect();
      for (const step of undo) step();
    },
  };
}

/** The others that come from its line and look like it change with it. */
function reached(element: Element, reach: Trial["reach"]): Element[] {
  const stamp = element.getAttribute("data-loc");
  if (reach === "one" || !stamp) return [element];
  return [...rootOf(element).querySelectorAll(`[data-loc="${CSS.escape(stamp)}"]`)].filter(
    (other) => other.getAttribute("class") === element.getAttribute("class"),
  );
}
