import type { Target } from "@clicksmith/protocol";
import { type AppSource, CODE } from "../app/app-source.js";
import { imports } from "../app/modules.js";
import { createLineCounter } from "../lines.js";
import { isInside, type SourceElement, SPREAD, type Span } from "../source.js";
import { asPattern, quoted } from "../strings.js";
import { holderOf } from "./data-flow.js";
import { translationNamesOf } from "./data-text.js";
import type { Stop } from "./stops.js";

/** What comes before a column's heading or an option's text, as a key or as a prop. */
const LABEL = "\\b(?:label|title|text|name|header|headerName|tab)(?::\\s*|=)";
/** Props by which a library takes the list that it draws. */
const LIST = /(?:items|options|columns|defs|headers|model|menus?|tabs|links|steps|fields|schema|list)$/i;
const TRANSLATIONS_FOLDER = /(?:^|\/)(?:locales?|i18n|langs?|messages|translations)\//i;
const MENU = /menu$/i;
const MAX_LABEL = 80;

interface Label {
  file: string;
  offset: number;
  /** The tag that has it as a prop of its own, as a table's column may. */
  tag?: SourceElement;
}

export function takesList({ attributes, repeated }: SourceElement): boolean {
  return (
    !repeated && attributes.some(({ name, expression }) => expression && (name === SPREAD || LIST.test(name)))
  );
}

/**
 * The column or option with this label, for the first stop's tag, which draws a list of them. It is a guess if there are
 * several, or if none of the stops imports its file. A menu is often made from the routes, so its entry may be anywhere.
 */
export async function findOption(app: AppSource, stops: Stop[], shown: string): Promise<Target | undefined> {
  // A form adds these to a label.
  const label = shown.replace(/[\s:：*]+$/, "");
  if (!label || label.length > MAX_LABEL) return undefined;
  const all = await findLabels(app, label);
  // A label that is the tag's own prop is no option.
  if (all.some(({ tag }) => tag && stops.some(({ element }) => element === tag))) return undefined;
  const lists = stops.flatMap(
    ({ element }) => element?.attributes.filter(({ name }) => LIST.test(name)) ?? [],
  );
  const options = all.filter(({ file, tag }) =>
    tag
      ? stops.some(({ place, element }) => place.file === file && element && isInside(tag, element))
      : lists.length > 0 || stops[0]?.element?.repeated,
  );
  const isPassed = ({ file, offset }: Label): boolean => {
    const { variable } = holderOf(app.read(file) ?? "", 0, offset);
    return lists.some(({ expression }) => expression === variable);
  };
  const near = stops
    .flatMap(({ place }) => [
      options.filter(({ file }) => file === place.file),
      options.filter(({ file }) => imports(app, place.file, file)),
    ])
    .flatMap((found) => [found.filter(isPassed), found])
    .find((found) => found.length > 0);
  const [first, second] = near ?? options;
  if (!first || (second && !near)) return undefined;
  const position = createLineCounter(app.read(first.file) ?? "")(first.tag?.start ?? first.offset);
  const isSure = !second && (near || MENU.test(stops[0]?.element?.name ?? ""));
  return { file: first.file, ...position, ...(!isSure && { guess: true }) };
}

/** Where the label is given as it is, or by the key of its translation. */
async function findLabels(app: AppSource, label: string): Promise<Label[]> {
  const names = await translationNamesOf(app, label);
  const name = `(?:${names.map(asPattern).join("|")})["']`;
  // A key is asked for at once, or has a dot in it and is translated later.
  const key = `(?:["{]|\\(\\) => )?[\\w$.]+\\(\\s*["'](?:[\\w.:-]+[.:])?${name}|["'][\\w.:-]+[.:]${name}|["'](?=\\w+\\.)${name}`;
  const pattern = new RegExp(`${LABEL}(?:${quoted(label)}${names.length > 0 ? `|${key}` : ""})`, "g");
  const files = (await app.search([label, ...names], CODE)).filter((file) => !TRANSLATIONS_FOLDER.test(file));
  const labels: Label[] = [];
  for (const file of files) {
    for (const { index: offset } of (app.read(file) ?? "").matchAll(pattern)) {
      // Vue's `:` comes before the name.
      const isProp = ({ start }: Span): boolean => start === offset || start + 1 === offset;
      const tag = (await app.parse(file))?.elements.find(({ attributes }) => attributes.some(isProp));
      labels.push({ file, offset, tag });
    }
  }
  return labels;
}
