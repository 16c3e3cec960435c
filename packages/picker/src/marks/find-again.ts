import type { ShownMark } from "@clicksmith/protocol";
import { textOf } from "../page/text.js";
import { contentOf, type Root } from "../page/tree.js";
import { isInRecords, type RecordKey, recordKeysOf } from "./records.js";

/** Between the selector of a shadow host or a frame and the selector of something in it. */
export const INTO = " >>> ";

/** The `dom` locator's fingerprint, for an element in a list. Any other's is the text alone. */
type ListFingerprint = { text: string; records: RecordKey[] };

/** Finds a mark's element after a reload, or after the app has drawn it anew. */
export function findAgain(mark: ShownMark): Element | undefined {
  const { locator, fallbacks = [] } = mark;
  const { text, records } = readFingerprint(mark);
  const select = (kind: "attr" | "dom"): Element | undefined =>
    [locator, ...fallbacks]
      .flatMap((other) => (other.kind === kind ? selectAll(other.selector) : []))
      .find((element) => isInRecords(element, records));
  const byAttribute = select("attr");
  if (byAttribute) return byAttribute;

  const inPlace = select("dom");
  if (inPlace && summaryOf(inPlace) === text) return inPlace;

  // An edit moves lines and shifts siblings, so next it is looked for by its text, among what its file draws.
  const stamp = locator.kind === "source" ? `[data-loc^="${CSS.escape(`${locator.file}:`)}"]` : "";
  const tag = /^[\w-]+/.exec(text)?.[0];
  const alike = (tag ? selectAll(tag + (stamp && document.querySelector(stamp) ? stamp : "")) : []).filter(
    (element) => summaryOf(element) === text && isInRecords(element, records),
  );
  // What is left is an element whose text has changed, as it does in a preview.
  return alike.length === 1 ? alike[0] : inPlace;
}

/** False once the app has reused the element for another record. */
export function isStillMarked(element: Element, mark: ShownMark): boolean {
  return isInRecords(element, readFingerprint(mark).records);
}

export function fingerprintOf(element: Element): string | ListFingerprint {
  const [text, records] = [summaryOf(element), recordKeysOf(element)];
  return records.length > 0 ? { text, records } : text;
}

function summaryOf(element: Element): string {
  return `${element.localName} ${textOf(element, 40)}`.trim();
}

function readFingerprint({ locator, fallbacks = [] }: ShownMark): ListFingerprint {
  const fingerprint = [locator, ...fallbacks].find((other) => other.kind === "dom")?.fingerprint ?? "";
  if (typeof fingerprint === "string") return { text: fingerprint, records: [] };
  // Another client may have written an object of its own.
  const { text, records } = fingerprint;
  return typeof text === "string" && Array.isArray(records) ? { text, records } : { text: "", records: [] };
}

export function selectAll(selector: string): Element[] {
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
