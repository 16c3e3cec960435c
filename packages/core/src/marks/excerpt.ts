import type { Element, SourcePlace } from "@clicksmith/protocol";
import type { SourceReader } from "./read-source.js";

const AROUND = 6;
const MAX_LINE = 240;

/** The numbered lines around a place, with `>` at its own. */
export function excerptAt({ file, line, column = 0 }: SourcePlace, read: SourceReader): string | undefined {
  const lines = read(file);
  if (!lines || line > lines.length) return undefined;
  const first = Math.max(1, line - AROUND);
  const shown = lines.slice(first - 1, line + AROUND);
  const width = String(first + shown.length - 1).length;
  return shown
    .map((text, index) => {
      const isOwn = first + index === line;
      return `${isOwn ? ">" : " "} ${String(first + index).padStart(width)} | ${clip(text, isOwn ? column : 0)}`;
    })
    .join("\n");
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
