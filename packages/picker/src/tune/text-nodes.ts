import { isShownText } from "../page/text.js";

/** An element's text nodes, each with its blanks collapsed as in the element's whole text. */
export function textPartsOf(element: Element): { node: Text; text: string }[] {
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const parts: { node: Text; text: string }[] = [];
  let isAfterBlank = true;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const collapsed = node.data.replace(/\s+/g, " ");
    const text: string = isAfterBlank ? collapsed.trimStart() : collapsed;
    if (!text || !isShownText(node)) continue;
    parts.push({ node, text });
    isAfterBlank = text.endsWith(" ");
  }
  return parts;
}

/** Shares a new text out among the old one's parts. What differs goes to the first part that it touches. */
export function shareOut(parts: string[], text: string): string[] {
  const old = parts.join("").trimEnd();
  let [same, sameAtEnd] = [0, 0];
  while (same < old.length && old[same] === text[same]) same++;
  while (
    sameAtEnd < Math.min(old.length, text.length) - same &&
    old.at(-1 - sameAtEnd) === text.at(-1 - sameAtEnd)
  )
    sameAtEnd++;
  const isInsertion = same + sameAtEnd === old.length;
  let [oldEnd, end] = [0, 0];
  return parts.map((part, index) => {
    const start = end;
    oldEnd += part.length;
    const isBefore = isInsertion ? oldEnd < same : oldEnd <= same;
    const fromEnd = Math.max(0, Math.min(old.length - oldEnd, sameAtEnd));
    end = isBefore && index < parts.length - 1 ? oldEnd : text.length - fromEnd;
    return text.slice(start, end);
  });
}

/** The range between two offsets of the text that these nodes hold. */
export function rangeIn(nodes: Text[], start: number, end: number): Range | undefined {
  const locate = (offset: number): [Text, number] | undefined => {
    let rest = offset;
    for (const node of nodes) {
      if (rest <= node.length) return [node, rest];
      rest -= node.length;
    }
    return undefined;
  };
  const [from, to] = [locate(start), locate(end)];
  if (!from || !to) return undefined;
  const range = from[0].ownerDocument.createRange();
  range.setStart(...from);
  range.setEnd(...to);
  return range;
}
