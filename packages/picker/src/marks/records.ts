// A table that turns its page draws other records with the same markup, often in the very same nodes. So a mark
// in a list also notes which record it is in, by hashes of text.
import { FIELD } from "../page/text.js";
import { lineageOf } from "../page/tree.js";

export interface RecordKey {
  /** How many levels above the marked element the record's own element is. */
  depth: number;
  tag: string;
  /** A text that this record has and its siblings do not. */
  key: number;
  /** All of its siblings' text. */
  others: number;
}

/** Enough for a button in a cell in a row. */
const MAX_RECORDS = 3;

export function recordKeysOf(element: Element): RecordKey[] {
  const keys: RecordKey[] = [];
  for (const [depth, record] of lineageOf(element).entries()) {
    const others = siblingTextsOf(record);
    if (others.length === 0) continue;
    const taken = new Set(others);
    const unique = textNodesOf(record).filter((node) => !taken.has(trimmed(node)));
    // Text outside the marked element is preferred, since the user is about to change the element.
    const key = unique.find((node) => !element.contains(node)) ?? unique[0];
    if (key)
      keys.push({ depth, tag: record.localName, key: hash(trimmed(key)), others: hash(others.join()) });
    if (keys.length === MAX_RECORDS) break;
  }
  return keys;
}

export function isInRecords(element: Element, keys: RecordKey[]): boolean {
  const lineage = lineageOf(element);
  return keys.every(({ depth, tag, key, others }) => {
    const record = lineage[depth];
    // The markup around it was edited, so there is nothing to compare.
    if (record?.localName !== tag) return true;
    // If its siblings are unchanged, then this record was edited and not replaced.
    return (
      textNodesOf(record).some((node) => hash(trimmed(node)) === key) ||
      hash(siblingTextsOf(record).join()) === others
    );
  });
}

/** The texts of the siblings that the same markup draws. */
function siblingTextsOf(record: Element): string[] {
  const kind = kindOf(record);
  const siblings = kind ? [...(record.parentElement?.children ?? [])] : [];
  return siblings
    .filter((sibling) => sibling !== record && kindOf(sibling) === kind)
    .flatMap((sibling) => textNodesOf(sibling).map(trimmed));
}

function kindOf(element: Element): string | undefined {
  if (element.matches("tr, li, article, [role=row], [role=listitem]")) return element.localName;
  const source = element.getAttribute("data-loc") ?? element.classList[0];
  return source && `${element.localName} ${source}`;
}

function textNodesOf(element: Element): Node[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Node[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (trimmed(node) && !node.parentElement?.closest(FIELD)) nodes.push(node);
  }
  return nodes;
}

function trimmed(node: Node): string {
  return node.nodeValue?.trim() ?? "";
}

function hash(text: string): number {
  let value = 0;
  for (let index = 0; index < text.length; index++)
    value = (Math.imul(value, 31) + text.charCodeAt(index)) | 0;
  return value;
}
