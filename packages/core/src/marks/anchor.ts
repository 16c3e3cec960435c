import type { SourcePlace } from "@clicksmith/protocol";
import * as z from "zod";
import { hashOf } from "../util/hash.js";

const CONTEXT = 4;

/** Enough to find a line again after edits. It holds hashes, so it gives no source away. */
export const Anchor = z.object({
  file: z.string(),
  line: z.string(),
  /** The nearest lines that are not blank, nearest first. */
  above: z.array(z.string()),
  below: z.array(z.string()),
  /** How many lines of the file read the same. */
  copies: z.int(),
  indent: z.int(),
  /** The line up to the end of the marked tag's name. */
  opening: z.string().optional(),
});
export type Anchor = z.infer<typeof Anchor>;

interface Hashes {
  file: string;
  lines: string[];
}

const hashed = new WeakMap<string[], Hashes>();

export function anchorAt({ line, column }: SourcePlace, lines: string[]): Anchor | undefined {
  const text = lines[line - 1];
  if (text === undefined) return undefined;
  const hashes = hashesOf(lines);
  const own = hashes.lines[line - 1] ?? "";
  return {
    file: hashes.file,
    line: own,
    above: neighbours(hashes.lines, line - 1, -1),
    below: neighbours(hashes.lines, line - 1, 1),
    copies: hashes.lines.filter((each) => each === own).length,
    indent: indentOf(text),
    opening: openingOf(text, column ?? indentOf(text)),
  };
}

/** Where the place is now, or undefined when that cannot be told for sure. */
export function follow<Place extends SourcePlace>(
  place: Place,
  anchor: Anchor,
  lines: string[],
): Place | undefined {
  const hashes = hashesOf(lines);
  if (hashes.file === anchor.file) return place;
  const index = findUnchanged(anchor, hashes.lines) ?? findEdited(anchor, hashes.lines, lines, place.column);
  if (index === undefined) return undefined;
  const shift = indentOf(lines[index] ?? "") - anchor.indent;
  return {
    ...place,
    line: index + 1,
    ...(place.column !== undefined && { column: Math.max(0, place.column + shift) }),
  };
}

function findUnchanged(anchor: Anchor, hashes: string[]): number | undefined {
  const copies = hashes.flatMap((hash, index) => (hash === anchor.line ? [index] : []));
  if (anchor.copies === 1 && copies.length === 1) return copies[0];
  const [best, next] = copies
    .map((index) => ({ index, ...agreement(anchor, hashes, index) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score === (next?.score ?? 0)) return undefined;
  // One copy is gone. Unless all around this one is as it was, that may have been ours.
  return copies.length >= anchor.copies || best.score === 2 * CONTEXT ? best.index : undefined;
}

/** The line itself was edited: it stands between the same neighbours and still opens the same tag. */
function findEdited(anchor: Anchor, hashes: string[], lines: string[], column?: number): number | undefined {
  if (anchor.opening === undefined) return undefined;
  const offset = column === undefined ? 0 : column - anchor.indent;
  const found = lines.flatMap((text, index) => {
    if (hashes[index] === anchor.line || !agreement(anchor, hashes, index).isEnclosed) return [];
    return openingOf(text, indentOf(text) + offset) === anchor.opening ? [index] : [];
  });
  return found.length === 1 ? found[0] : undefined;
}

function agreement(anchor: Anchor, hashes: string[], index: number): { score: number; isEnclosed: boolean } {
  const [above = 0, below = 0] = ([-1, 1] as const).map((step) => {
    const expected = step < 0 ? anchor.above : anchor.below;
    const differs = neighbours(hashes, index, step).findIndex(
      (hash, distance) => hash !== expected[distance],
    );
    return differs === -1 ? CONTEXT : differs;
  });
  return { score: above + below, isEnclosed: above > 0 && below > 0 };
}

/** Past either end of the file, a neighbour is the empty string. */
function neighbours(hashes: string[], from: number, step: 1 | -1): string[] {
  const found: string[] = [];
  for (let index = from + step; found.length < CONTEXT; index += step) {
    if (hashes[index] !== "") found.push(hashes[index] ?? "");
  }
  return found;
}

function hashesOf(lines: string[]): Hashes {
  const hashes = hashed.get(lines) ?? {
    file: short(lines.join("\n")),
    lines: lines.map((line) => short(line.trim())),
  };
  hashed.set(lines, hashes);
  return hashes;
}

function openingOf(text: string, column: number): string | undefined {
  const tag = /^[^<]*<[\w.:-]+/.exec(text.slice(column))?.[0];
  return tag && short((text.slice(0, column) + tag).trim());
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

function short(text: string): string {
  return text && hashOf(text).slice(0, 8);
}
