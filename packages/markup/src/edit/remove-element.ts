import { lineAfter } from "../lines.js";
import type { Source, SourceElement } from "../source.js";
import type { Outcome } from "./edit.js";

export function removeElement({ code }: Source, element: SourceElement): Outcome {
  if (element.root) return { refusal: "it is all that its component draws", passed: { kind: "remove" } };
  if (!element.removable) return { refusal: "the code around it would be incomplete without it" };
  // An element whose end tag is implied runs up to the next tag.
  const end = element.start + code.slice(element.start, element.end).trimEnd().length;
  const lineStart =
    Math.max(code.lastIndexOf("\n", element.start), code.lastIndexOf("\r", element.start)) + 1;
  const lineEnd = lineAfter(code, end) ?? code.length;
  const alone = /^[ \t\r\n]*$/.test(code.slice(lineStart, element.start) + code.slice(end, lineEnd));
  return {
    splices: [alone ? { start: lineStart, end: lineEnd, text: "" } : { start: element.start, end, text: "" }],
  };
}
