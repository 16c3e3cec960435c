// The page gives a text with its blanks collapsed and its entities decoded. The source keeps its own spelling.
import { decodeHTML } from "entities/decode";
import { isInside, type Literal, type Source } from "../source.js";
import type { Outcome } from "./edit.js";
import { escapeFor } from "./escape.js";
import { pairWords } from "./pair-words.js";
import { replaceLiteral, words } from "./values.js";

const ENTITY_OR_CHARACTER = /&[#\w]+;|[^]/gu;
const ESCAPE_OR_CHARACTER = /\\(?:u\{\w+\}|u\w{4}|x\w\w|[^])|[^]/gu;
const LINE_BREAK = /[\r\n]|\\n/;
/** A linter may demand these in text, so a file that has one gets more of it. */
const QUOTES = ["&apos;", "&#39;", "&quot;"];

/** Gives a literal a new text. The words that stay, and the blanks between them, keep their bytes. */
export function rewriteWords(source: Source, literal: Literal, text: string): Outcome {
  if (literal.place === "attribute" && !literal.quote)
    return { splices: [replaceLiteral(source, literal, text)] };
  const { start, end } = literal;
  const pieces =
    source.code
      .slice(start, end)
      .match(literal.place === "script" ? ESCAPE_OR_CHARACTER : ENTITY_OR_CHARACTER) ?? [];
  const [written, typed] = [splitAtBlanks(pieces), splitAtBlanks(text.split(""))];
  const old = words(literal.value);
  if (old.length !== written.words.length)
    return { refusal: "its text has escapes that direct cannot follow" };

  const spell = spellerFor(source, literal, pieces);
  const isPreformatted = source.elements.some((each) => each.name === "pre" && isInside(literal, each));
  const pairs = pairWords(old, typed.words);
  let result = (written.gaps[0] ?? "") + typed.gaps[0];
  let last = -1;
  for (const [index, word] of typed.words.entries()) {
    const pair = pairs[index];
    const gap = pair === undefined || last === -1 ? " " : gapToKeep(written.gaps.slice(last + 1, pair + 1));
    if (isPreformatted && LINE_BREAK.test(gap) && pairs[index - 1] === undefined)
      return { refusal: "the new words could end one of its lines or begin the next" };
    if (index > 0) result += typed.gaps[index] === " " ? gap : typed.gaps[index];
    result += pair !== undefined && old[pair] === word ? written.words[pair] : spell(word);
    last = pair ?? last;
  }
  if (typed.words.length > 0) result += typed.gaps.at(-1);
  if (old.length > 0) result += written.gaps.at(-1);
  return { splices: [{ start, end, text: result }] };
}

/** A gap stands before each word, and one after the last. */
function splitAtBlanks(pieces: string[]): { words: string[]; gaps: string[] } {
  const [found, gaps]: [string[], string[]] = [[], [""]];
  for (const piece of pieces) {
    if (isBlank(piece)) gaps.push(gaps.pop() + piece);
    else if (found.length > 0 && gaps.at(-1) === "") found.push(found.pop() + piece);
    else {
      found.push(piece);
      gaps.push("");
    }
  }
  return { words: found, gaps };
}

function isBlank(piece: string): boolean {
  const [, hex] = /^\\[ux]\{?([\da-f]+)/i.exec(piece) ?? [];
  return /^(?:\s|\\[nrtfv])$/.test(hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : decodeHTML(piece));
}

/** Of the gaps around words that are taken out. */
function gapToKeep(gaps: string[]): string {
  return gaps.findLast((gap) => LINE_BREAK.test(gap)) ?? (gaps.includes(" ") ? " " : (gaps[0] ?? " "));
}

/** Escapes a new word, with the entities that the text has already. */
function spellerFor(
  { language, code }: Source,
  literal: Literal,
  pieces: string[],
): (word: string) => string {
  if (literal.place === "script") return (word) => escapeFor(language, literal, word);
  const quotes = literal.place === "text" ? QUOTES.filter((entity) => code.includes(entity)) : [];
  const entities = [...quotes, ...pieces].filter((piece) => decodeHTML(piece) !== piece);
  const spellings = new Map(entities.map((entity) => [decodeHTML(entity), entity]));
  return (word) =>
    escapeFor(language, literal, word).replace(ENTITY_OR_CHARACTER, (piece) => spellings.get(piece) ?? piece);
}
