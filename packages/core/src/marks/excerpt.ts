import type { Element, SourcePlace } from "@clicksmith/protocol";
import type { SourceReader } from "./read-source.js";

const AROUND = 6;
const MAX_LINE = 240;

/** The numbered lines around a place, with `>` at its own. */
export function excerptAt(place: SourcePlace, read: SourceReader): string | undefined {
  return excerptOf(read(place.file) ?? [], [{ ...place, around: AROUND }]);
}

/** The same for several places in one file. Ranges that overlap are merged, and `…` stands for each gap. */
export function excerptOf(lines: string[], places: (SourcePlace & { around: number })[]): string | undefined {
  const present = places.filter(({ line }) => line <= lines.length);
  const ranges = present.flatMap(({ line, around }) =>
    Array.from({ length: 2 * around + 1 }, (_, step) => line - around + step),
  );
  const numbers = [...new Set(ranges)]
    .filter((line) => line >= 1 && line <= lines.length)
    .sort((a, b) => a - b);
  const width = String(numbers.at(-1)).length;
  const rows = numbers.map((line, index) => {
    const own = present.find((place) => place.line === line);
    const gap = index > 0 && numbers[index - 1] !== line - 1 ? "…\n" : "";
    return `${gap}${own ? ">" : " "} ${String(line).padStart(width)} | ${clip(lines[line - 1] ?? "", own?.column ?? 0)}`;
  });
  return rows.length > 0 ? rows.join("\n") : undefined;
}

/** Every place in the source that a mark names: its own, its owners, then its target if that is none of them. */
export function placesOf({
  locator,
  owners = [],
  target,
}: Pick<Element, "locator" | "owners" | "target">): SourcePlace[] {
  const places = locator.kind === "source" ? [locator, ...owners] : owners;
  return target && !places.some((place) => isSamePlace(place, target)) ? [...places, target] : places;
}

export function isSamePlace(a: SourcePlace, b: SourcePlace): boolean {
  return a.file === b.file && a.line === b.line && a.column === b.column;
}

function clip(text: string, column: number): string {
  const start = text.length > MAX_LINE ? Math.max(0, column - MAX_LINE / 4) : 0;
  const part = text.slice(start, start + MAX_LINE).replaceAll("\0", "");
  return `${start > 0 ? "…" : ""}${part}${start + MAX_LINE < text.length ? "…" : ""}`;
}
