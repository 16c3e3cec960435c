import type { MarkHints, NewElement, PickerConfig } from "@clicksmith/protocol";
import { contentOf, HOST_TAG, type Root } from "../page/tree.js";
import { keyOf, type Located, locate, wholeOf } from "./locate.js";

type Repeats = Pick<NewElement, "instance"> & Pick<MarkHints, "ownerCounts" | "sameText">;

/** How often the element's line is drawn on this page, and which of those it is. */
export async function countRepeats(
  element: Element,
  located: Located,
  config: PickerConfig,
): Promise<Repeats> {
  const key = keyOf(located.place);
  const stamp = element.getAttribute("data-loc");

  /** A library draws many elements for one use. The outermost stands for them all. */
  async function outermost(node: Element): Promise<Element> {
    const parent = await wholeOf(node, located, config);
    return parent ? outermost(parent) : node;
  }

  const selector = stamp
    ? `[data-loc="${CSS.escape(stamp)}"]`
    : `${CSS.escape(element.localName)}:not([data-loc])`;
  const own = await outermost(element);
  const uses = new Map<Element, Located>();
  for (const candidate of selectEverywhere(document, selector)) {
    const other = await locate(candidate, config);
    if (keyOf(other.place) === key) uses.set(await outermost(candidate), other);
  }
  // The app may have taken it out of the page by now.
  uses.set(own, located);

  let peers = [...uses.values()];
  const ownerCounts = located.owners.map((owner, depth) => {
    peers = peers.filter(({ owners }) => keyOf(owners[depth]) === keyOf(owner));
    return peers.length;
  });
  const sameText = [...uses.keys()].filter(({ textContent }) => textContent === own.textContent).length;
  const instance = uses.size > 1 ? { index: [...uses.keys()].indexOf(own), count: uses.size } : undefined;
  return {
    instance,
    ownerCounts,
    sameText: sameText > 1 ? sameText : undefined,
  };
}

function selectEverywhere(root: Root, selector: string): Element[] {
  return [...root.querySelectorAll(`:not(${HOST_TAG})`)].flatMap((element) => {
    const content = contentOf(element);
    return [
      ...(element.matches(selector) ? [element] : []),
      ...(content ? selectEverywhere(content, selector) : []),
    ];
  });
}
