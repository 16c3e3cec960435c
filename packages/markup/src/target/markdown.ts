import type { Target } from "@clicksmith/protocol";
import { type AppSource, MARKDOWN } from "../app/app-source.js";

/** Text this long does not match by chance. */
const CERTAIN_LETTERS = 20;
/** The page cuts a mark's text. */
const CUT_LETTERS = 300;
const NOT_CONTENT =
  /(?:^|\/)(?:README|CHANGELOG|CONTRIBUTING|LICEN[CS]E|AGENTS|CLAUDE|CODE_OF_CONDUCT|SECURITY)\b[^/]*$|^\.\w+\//;
/** A link's address, a tag, a footnote's mark, an entity, or an ordered list's number. */
const NOT_TEXT = /\]\([^)]*\)|<\/?[A-Za-z][^>]*>|\[\^\w+\]|&\w+;|^[\s>]*\d+[.)]\s/g;

/** The line of the Markdown paragraph, heading or item that reads as `text`. */
export async function findInMarkdown(app: AppSource, text: string): Promise<Target | undefined> {
  const wanted = lettersOf(text);
  const [word] = (text.match(/[\p{L}\p{N}]+/gu) ?? []).sort((a, b) => b.length - a.length);
  if (!word) return undefined;
  const files = (await app.search([word], MARKDOWN)).filter((file) => !NOT_CONTENT.test(file));
  const [first, second] = files.flatMap((file) =>
    linesReading(app.read(file) ?? "", wanted).map((line) => ({ file, line })),
  );
  return first && { ...first, ...((second || wanted.length < CERTAIN_LETTERS) && { guess: true }) };
}

function linesReading(markdown: string, wanted: string): number[] {
  const lines = markdown.split(/\r\n?|\n/).map((line) => lettersOf(line.replace(NOT_TEXT, "")));
  return lines.flatMap((first, index) => {
    let read = first;
    for (
      let next = index + 1;
      read && lines[next] && read.length < wanted.length && wanted.startsWith(read);
      next++
    )
      read += lines[next];
    return read === wanted || (wanted.length >= CUT_LETTERS && read.startsWith(wanted)) ? [index + 1] : [];
  });
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}
