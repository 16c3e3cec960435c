import type { Target } from "@clicksmith/protocol";
import { type AppSource, CODE } from "../app/app-source.js";
import { imports } from "../app/modules.js";
import { createLineCounter } from "../lines.js";
import { type SourceElement, SPREAD } from "../source.js";
import { asPattern, findStrings } from "../strings.js";
import { translationNamesOf } from "./data-text.js";
import type { Stop } from "./stops.js";

/** What comes before a column's heading or an option's text, as a key or as a prop. */
const LABEL = "\\b(?:label|title|text|name|header|headerName|tab)(?::\\s*|=)";
/** Props by which a library takes the list that it draws. */
const LIST = /(?:items|options|columns|defs|headers|model|menus?|tabs|links|steps|fields|schema|list)$/i;
const TRANSLATIONS_FOLDER = /(?:^|\/)(?:locales?|i18n|langs?|messages|translations)\//i;
const MAX_LABEL = 80;

interface Found {
  file: string;
  offset: number;
}

export function takesList({ attributes, repeated }: SourceElement): boolean {
  return (
    !repeated && attributes.some(({ name, expression }) => expression && (name === SPREAD || LIST.test(name)))
  );
}

/**
 * The column or option with this label, for a library's tag, the first stop, that draws a list of them. It is a guess
 * if there are several, or if it is in a file that none of the stops imports, as a menu made from the routes is.
 */
export async function findOption(app: AppSource, stops: Stop[], label: string): Promise<Target | undefined> {
  if (label.length > MAX_LABEL) return undefined;
  const all = await findLabels(app, label);
  const files = stops.map(({ place }) => place.file);
  const near = files
    .flatMap((own) => [
      all.filter(({ file }) => file === own),
      all.filter(({ file }) => imports(app, own, file)),
    ])
    .find((found) => found.length > 0);
  const places = await Promise.all(
    (near ?? all).map(async (found) => ({ ...found, tag: await tagAt(app, found) })),
  );
  // The tag's own prop is no option.
  if (
    places.some(({ file, tag }) =>
      stops.some((stop) => stop.place.file === file && tag && stop.element?.start === tag.start),
    )
  )
    return undefined;
  // Nor is the prop of a tag that lies apart from it, and a spread may hold no list.
  const isListed = stops.some(({ element }) => element?.attributes.some(({ name }) => LIST.test(name)));
  const [first, second] = places.filter(({ file, tag }) =>
    tag ? stops.some((stop) => holds(stop, file, tag)) : isListed,
  );
  if (!first || (second && !near)) return undefined;
  const position = createLineCounter(app.read(first.file) ?? "")(first.tag?.start ?? first.offset);
  return { file: first.file, ...position, ...((second || !near) && { guess: true }) };
}

/** Where the label is given as it is, or else by the key of its translation. */
async function findLabels(app: AppSource, label: string): Promise<Found[]> {
  const filesWith = async (texts: string[]): Promise<string[]> =>
    (await app.search(texts, CODE)).filter((file) => !TRANSLATIONS_FOLDER.test(file));
  const written = (await filesWith([label])).flatMap((file) =>
    findStrings(app.read(file) ?? "", label, LABEL).map(({ start }) => ({ file, offset: start })),
  );
  const names = await translationNamesOf(app, label);
  if (names.length === 0) return written;
  const key = `["'](?:[\\w.:-]+[.:])?(?:${names.map(asPattern).join("|")})["']`;
  const pattern = new RegExp(`${LABEL}(?:["{]|\\(\\) => )?(?:[\\w$.]+\\(\\s*)?${key}`, "g");
  const translated = (await filesWith(names)).flatMap((file) =>
    [...(app.read(file) ?? "").matchAll(pattern)]
      .filter(([text]) => /[(.]/.test(text))
      .map(({ index }) => ({ file, offset: index })),
  );
  return [...written, ...translated];
}

/** The tag that has the label as a prop of its own, as a table's column may. */
async function tagAt(app: AppSource, { file, offset }: Found): Promise<SourceElement | undefined> {
  return (await app.parse(file))?.elements.find(({ attributes }) =>
    attributes.some(
      ({ literal, start }) => literal?.start === offset || start === offset || start + 1 === offset,
    ),
  );
}

function holds({ place, element }: Stop, file: string, tag: SourceElement): boolean {
  return place.file === file && element !== undefined && element.start < tag.start && tag.end <= element.end;
}
