import type { NewElement, Target } from "@clicksmith/protocol";
import { linesOf, sourceIn } from "../read-source.js";
import { type Clues, cluesOf, type SearchedMark, wordsOf } from "./clues.js";
import { findFiles } from "./find-files.js";
import { tagsNamed, withoutComments } from "./read-tags.js";
import { scoreLine, scoreSurroundings, scoreTag, weightOf } from "./score.js";

/** More than a tag's name and its surroundings can give. */
const MIN_SCORE = 3;
/** A longer file, or a longer line, was not written by hand. */
const MAX_FILE_CHARS = 300_000;
const MAX_LINE_CHARS = 5000;
const MARKDOWN = /\.(?:mdx?|markdown|mdoc|svx)$/i;
/** Room for a tag's attributes, before its text. */
const OPENING_CHARS = 300;

type ReadPreviewed = (file: string) => Promise<Uint8Array | undefined>;

/**
 * Gives a mark that has no source line the `target` that a text search finds, if it finds one. A guess in Markdown
 * gives way to a template that has the same text, since docs quote an app's words.
 */
export async function withGuessedTarget<
  Mark extends SearchedMark & Pick<NewElement, "target" | "locator" | "owners">,
>(root: string, mark: Mark, readPreviewed: ReadPreviewed): Promise<Mark> {
  const mayBeQuote = mark.target?.guess === true && MARKDOWN.test(mark.target.file) && !mark.owners?.length;
  if ((mark.target && !mayBeQuote) || mark.locator.kind === "source") return mark;
  const target = await guessTarget(root, mark, readPreviewed, mayBeQuote);
  return target ? { ...mark, target } : mark;
}

async function guessTarget(
  root: string,
  mark: SearchedMark,
  readPreviewed: ReadPreviewed,
  needsOwnText: boolean,
): Promise<Target | undefined> {
  const clues = cluesOf(mark);
  const read = sourceIn(root);
  let best: { score: number; target?: Target } = { score: 0 };
  for (const file of await findFiles(root, clues)) {
    if (needsOwnText && (MARKDOWN.test(file) || weightOf(file) < 1)) continue;
    const previewed = await readPreviewed(file);
    const lines = previewed ? linesOf(previewed) : (read(file) ?? []);
    const text = lines.map((line) => (line.length > MAX_LINE_CHARS ? "" : line)).join("\n");
    if (text.length > MAX_FILE_CHARS) continue;
    const code = withoutComments(text);
    for (const { offset, fit } of placesIn(code, clues)) {
      if (fit < MIN_SCORE || (needsOwnText && !hasText(code, offset, clues))) continue;
      const score = (fit + scoreSurroundings(file, code, offset, clues)) * weightOf(file);
      if (score > best.score) best = { score, target: { file, ...positionOf(code, offset), guess: true } };
    }
  }
  return best.target;
}

function* placesIn(code: string, clues: Clues): Iterable<{ offset: number; fit: number }> {
  for (const tag of tagsNamed(clues.tag, code)) yield { offset: tag.offset, fit: scoreTag(tag, clues) };
  for (const { 0: line, index } of code.matchAll(/\S.*/g))
    yield { offset: index, fit: scoreLine(line, clues) };
}

function hasText(code: string, offset: number, { text }: Clues): boolean {
  const near = code.slice(offset, offset + OPENING_CHARS + 2 * text.length);
  return wordsOf(text).every((word) => near.includes(word));
}

function positionOf(code: string, offset: number): { line: number; column: number } {
  const before = code.slice(0, offset).split("\n");
  return { line: before.length, column: before.at(-1)?.length ?? 0 };
}
