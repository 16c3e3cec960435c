import { type Clues, wordsOf } from "./clues.js";
import { attributeOf, decode, hasCode, type TemplateTag, textsOf } from "./read-tags.js";

/** What each kind of clue is worth when it matches in full. */
const POINTS = { id: 12, text: 8, classes: 6, attribute: 4, tag: 1, nearby: 2, inFile: 1, route: 1 };
/** Values that many elements share. */
const COMMON_ATTRIBUTE = /^(?:type|role)$/;
const NOT_THE_APP =
  /(?:^|\/)(?:__tests__|tests?|specs?|e2e|fixtures|vendor|dist|build|coverage)\/|[._-](?:test|spec|stories)\.|(?:^|\/)(?:README|CHANGELOG)/i;
const NEARBY_CHARS = 600;

/** How well a tag in the source fits. A fixed value that the element does not have counts against it. */
export function scoreTag({ opening, content }: TemplateTag, clues: Clues): number {
  let score = POINTS.tag + POINTS.id * fitOf(opening, "id", clues.id ?? "");
  for (const [name, value] of clues.attributes)
    score += POINTS.attribute * fitOf(opening, name, value) * (COMMON_ATTRIBUTE.test(name) ? 0.25 : 1);
  return (
    score + POINTS.classes * classFit(opening, clues.classes) + POINTS.text * textFit(content, clues.text)
  );
}

/** For a line with no such tag, as in `link_to "Sign in"`, Haml or a translation. */
export function scoreLine(line: string, { id, text, classes }: Clues): number {
  const hasId =
    id !== undefined &&
    namesIn(line).has(id) &&
    /(?:\bid\b\W{1,5}|^\s*%?[\w.-]*#)/.test(line) &&
    !line.includes("<");
  const hasText = text.length > 1 && standsAlone(text, line);
  if (!hasId && !hasText) return 0;
  const classPoints = POINTS.classes * shareOf(classes, (name) => namesIn(line).has(name));
  return ((hasId ? POINTS.id : 0) + (hasText ? POINTS.text : 0) + classPoints) / 2;
}

/** Decides between places that fit equally, by the words around them and the file's name. */
export function scoreSurroundings(file: string, code: string, offset: number, clues: Clues): number {
  const around = code.slice(Math.max(0, offset - NEARBY_CHARS), offset + NEARBY_CHARS);
  const inPath = wordsOf(file.toLowerCase());
  return (
    POINTS.nearby * shareOf(clues.nearbyWords, (word) => around.includes(word)) +
    POINTS.inFile * shareOf(clues.nearbyWords, (word) => code.includes(word)) +
    POINTS.route * shareOf(clues.routeWords, (word) => inPath.includes(word))
  );
}

export function weightOf(file: string): number {
  return NOT_THE_APP.test(file) ? 0.5 : 1;
}

/** From -1 to 1, as are the other fits. */
function fitOf(opening: string, name: string, value: string): number {
  const written = attributeOf(opening, name);
  if (!written) return 0;
  if (written.isFixed) return written.parts.join("") === decode(value) ? 1 : -1;
  if (value === "") return 0;
  if (value.length > 3 && standsAlone(value, opening)) return 0.75;
  const found = written.parts.filter((part) => value.includes(part));
  if (found.length === 0 && written.parts.length > 0) return -0.25;
  return 0.1 + 0.8 * Math.min(1, found.join("").length / value.length);
}

function classFit(opening: string, classes: string[]): number {
  const written = attributeOf(opening, "class") ?? attributeOf(opening, "className");
  const names = namesIn(opening);
  const present = shareOf(classes, (name) => names.has(name));
  if (!written) return classes.length > 0 && present === 0 ? -0.25 : present;
  const fixed = written.parts.flatMap((part) => part.split(" "));
  if (written.isFixed) return present - shareOf(fixed, (name) => !classes.includes(name));
  // A fixed part may be the start of a name, as in `alert-{{ level }}`.
  return shareOf(
    classes,
    (name) => names.has(name) || fixed.some((part) => /[-_]$/.test(part) && name.startsWith(part)),
  );
}

function textFit(content: string, text: string): number {
  const written = textsOf(content);
  if (text === "") return written.length > 0 && !hasCode(content) ? -0.5 : 0;
  const found = written.filter((run) => text.includes(run));
  if (!hasCode(content) && found.length === 0) return written.length > 0 ? -1 : -0.25;
  // Strings in code count too, as in `{% translate "Save" %}`.
  const quoted = [...content.matchAll(/"([^"<>\n]+)"|'([^'<>\n]+)'/g)].map(([, a, b]) =>
    decode(a ?? b ?? ""),
  );
  const pieces = new Set([...found, ...quoted.filter((each) => each.length > 1 && text.includes(each))]);
  const size = (texts: Iterable<string>): number => [...texts].join("").replaceAll(" ", "").length;
  const covered = Math.min(1, size(pieces) / size([text]));
  // The page's text is cut at a limit, and code may leave a run out.
  const extra = 1 - size(found) / (size(written) || 1);
  return covered - (written.length > 0 && text.length < 400 ? extra * (hasCode(content) ? 0.25 : 1) : 0);
}

/** Whether `text` is a whole string, or the rest of a line, in `code`. */
function standsAlone(text: string, code: string): boolean {
  return (
    ['"', "'", "`"].some((quote) => code.includes(quote + text + quote)) ||
    code.trimEnd().endsWith(` ${text}`)
  );
}

function namesIn(code: string): Set<string> {
  const split = (separator: RegExp): string[] => code.split(separator);
  return new Set([...split(/[\s"'`{}<>]+/), ...split(/[^\w-]+/)]);
}

function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
