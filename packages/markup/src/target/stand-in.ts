import { takesClasses } from "../edit/edit-classes.js";
import { leavesOf } from "../edit/edit-text.js";
import { isChildren, spreadsProps } from "../edit/values.js";
import type { Source, SourceElement } from "../source.js";

/**
 * Whether a tag only stands in for its component's use, so that a developer would edit the use: it has no words
 * of its own, and takes its props or its content from outside. `ifShared` holds only if the component has several uses.
 */
export function standsIn(source: Source, element: SourceElement): "always" | "ifShared" | undefined {
  const inner = source.elements.filter(({ start, end }) => start >= element.start && end <= element.end);
  const holdsChildren = (each: SourceElement): boolean =>
    each.name === "slot" || each.content.some((part) => "expression" in part && isChildren(part.expression));
  const takesChildren = inner.some(holdsChildren);
  const hasWords = inner.some(
    ({ name, content }) => name !== "title" && content.some((part) => "literal" in part),
  );
  // More than an icon or two makes it a piece of the app, such as a sidebar, and not a building block.
  const isPlain = inner.length <= 4 || element.name === "svg";

  if (spreadsProps(element)) {
    if (takesChildren || element.content.length === 0) return "always";
    return !hasWords && isPlain ? "ifShared" : undefined;
  }
  if (hasWords || element.repeated || !isOutermost(source, element)) return undefined;
  if (holdsChildren(element) && leavesOf(element).length === 1) return "ifShared";
  const isSet =
    takesClasses(source, element) &&
    (source.language !== "vue" || element.attributes.some(({ expression }) => expression));
  return isSet && isPlain && (takesChildren || element.content.length === 0) ? "ifShared" : undefined;
}

function isOutermost({ elements }: Source, element: SourceElement): boolean {
  return !elements.some(
    ({ start, end, kind }) => kind !== "other" && start < element.start && end >= element.end,
  );
}
