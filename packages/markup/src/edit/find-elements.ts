import { createLineCounter } from "../lines.js";
import type { Source, SourceElement } from "../source.js";

/**
 * The elements that a place may mean: the one that opens at its column, else all that open on its line.
 * With a `tag`, a DOM element of another name is none of them.
 */
export function findElements(
  source: Source,
  place: { line: number; column?: number; tag?: string },
): SourceElement[] {
  const positionOf = createLineCounter(source.code);
  const onLine = source.elements
    .map((element) => ({ element, ...positionOf(element.start) }))
    .filter(({ element, line }) => line === place.line && mayDraw(element, place.tag));
  const exact = onLine.filter(({ column }) => column === place.column);
  return (exact.length > 0 ? exact : onLine).map(({ element }) => element);
}

function mayDraw({ kind, name }: SourceElement, tag: string | undefined): boolean {
  if (tag === undefined || kind === "component" || name === "svelte:element") return true;
  return name.toLowerCase() === tag.toLowerCase();
}
