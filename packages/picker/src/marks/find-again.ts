import type { ShownMark } from "@clicksmith/protocol";
import { textOf } from "../page/text.js";
import { contentOf, type Root } from "../page/tree.js";

/** Between the selector of a shadow host or a frame and the selector of something in it. */
export const INTO = " >>> ";

/** Finds a mark's element after a reload, or after the app has drawn it anew. */
export function findAgain({ locator, fallbacks = [] }: ShownMark): Element | undefined {
  const locators = [locator, ...fallbacks];
  const select = (kind: "attr" | "dom"): Element[] =>
    locators.flatMap((other) => (other.kind === kind ? selectAll(other.selector) : []));
  const [byAttribute] = select("attr");
  if (byAttribute) return byAttribute;

  const [inPlace] = select("dom");
  const dom = locators.find((other) => other.kind === "dom");
  const isSame = (element: Element): boolean => fingerprintOf(element) === dom?.fingerprint;
  if (inPlace && isSame(inPlace)) return inPlace;

  // An edit moves lines and shifts siblings, so next it is looked for by its looks, among what its file draws.
  const stamp = locator.kind === "source" ? `[data-loc^="${CSS.escape(`${locator.file}:`)}"]` : "";
  const tag = typeof dom?.fingerprint === "string" ? /^[\w-]+/.exec(dom.fingerprint)?.[0] : undefined;
  const alike = tag
    ? selectAll(tag + (stamp && document.querySelector(stamp) ? stamp : "")).filter(isSame)
    : [];
  // What is left is an element whose text has changed, as it does in a preview.
  return alike.length === 1 ? alike[0] : inPlace;
}

export function fingerprintOf(element: Element): string {
  return `${element.localName} ${textOf(element, 40)}`.trim();
}

function selectAll(selector: string): Element[] {
  let roots: Root[] = [document];
  let found: Element[] = [];
  try {
    for (const part of selector.split(INTO)) {
      found = roots.flatMap((root) => [...root.querySelectorAll(part)]);
      roots = found.flatMap((element) => contentOf(element) ?? []);
    }
    return found;
  } catch {
    // Another client wrote the mark, and its selector is not CSS.
    return [];
  }
}
