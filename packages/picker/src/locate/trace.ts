import type { MarkHints, SourcePlace } from "@clicksmith/protocol";

export type Place = SourcePlace & { guess?: boolean };

/** One tag on the way to an element: first its own, then the use of each component around it. */
export interface TraceStep {
  /** None when the tag is in a library. */
  place?: Place;
  /** The component that the tag uses. None for the element's own tag. */
  name?: string;
  /** The tag may be the user's, but its place could not be found, as when a source map times out. */
  unknown?: boolean;
}

export interface Trace {
  framework?: MarkHints["framework"];
  steps: TraceStep[];
}

export function parseStamp(stamp: unknown): Place | undefined {
  const [, file, line, column] = (typeof stamp === "string" && /^([^]+):(\d+):(\d+)$/.exec(stamp)) || [];
  return file ? { file, line: Number(line), column: Number(column) } : undefined;
}

export function stampOf(element: Element): Place | undefined {
  return parseStamp(element.getAttribute("data-loc"));
}

/** A compiler saw the source with its stamps in, so its column is wrong on a line that has one. */
export function placeInStampedCode(
  file: string | undefined,
  line: number,
  column: number,
): Place | undefined {
  if (!file) return undefined;
  const shifted = document.querySelector(`[data-loc^="${CSS.escape(`${file}:${line}:`)}"]`);
  return shifted ? { file, line } : { file, line, column };
}
