import type { Element } from "@clicksmith/protocol";
import { targetOf } from "@clicksmith/protocol/lite";
import { list, oneLine } from "../terminal/layout.js";
import { bold, dim, lines, type Text } from "../terminal/text.js";

/** Each mark's target, then what the element is. */
export function marksOf(marks: Element[]): Text {
  return marks.length > 0 && lines(bold("Marks in its session"), list(marks, markOf));
}

function markOf(mark: Element): Text {
  const { id, el } = mark;
  const target = targetOf(mark);
  return [
    dim(`#${id} `),
    target ? `${target.file}:${target.line}` : "no source line",
    target?.guess && " (a guess)",
    el.tag !== "unknown" && dim(`  <${el.tag}> ${oneLine(el.text ?? "", 40)}`.trimEnd()),
  ];
}
