import type { Splice } from "./edit.js";

/** The splices must not overlap. */
export function applySplices(code: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
}
