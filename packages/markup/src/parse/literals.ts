import type { Attribute, Content, Literal, Span } from "../source.js";

// Not `\s`: a no-break space is text.
const BLANKS = " \t\r\n\f";

/** The text between two tags, without the blanks that only lay out the source. */
export function textContent(code: string, { start, end }: Span, value: string): Content[] {
  while (start < end && BLANKS.includes(code.charAt(start))) start++;
  while (start < end && BLANKS.includes(code.charAt(end - 1))) end--;
  return start < end ? [{ literal: { start, end, value, place: "text", quote: "" } }] : [];
}

/** An attribute as HTML writes it: bare, or with a value in either quotes or none. */
export function plainAttribute(code: string, { start, end }: Span, name: string, value: string): Attribute {
  const [before, quote = ""] = /^[^=]+=\s*(["']?)/.exec(code.slice(start, end)) ?? [];
  if (before === undefined) return { start, end, name };
  const span = { start: start + before.length, end: end - quote.length };
  return { start, end, name, literal: { ...span, value, place: "attribute", quote } };
}

/** Drops the half words of a piece that touches computed text, as `btn-` does in `a btn-${size}`. */
export function wholeWords(
  code: string,
  piece: Literal,
  touches: { left: boolean; right: boolean },
): Literal[] {
  let { start, end } = piece;
  if (touches.left) while (start < end && !BLANKS.includes(code.charAt(start))) start++;
  if (touches.right) while (start < end && !BLANKS.includes(code.charAt(end - 1))) end--;
  return start < end ? [{ ...piece, start, end, value: code.slice(start, end) }] : [];
}
