import path from "node:path/posix";
import type { WrittenRule } from "@clicksmith/core/css";
import type { Source, SourceElement } from "@clicksmith/markup/edit";
import { type AppSource, CODE, type Stop } from "@clicksmith/markup/target";
import type { Element } from "@clicksmith/protocol";
import { reachOf } from "../reach.js";
import type { MatchingRule } from "./matching-rules.js";
import { type Compound, compoundsOf, namesOf } from "./selectors.js";

const MARKUP = [...CODE, "html", "htm"];
/** Where another page's or another component's elements are drawn. */
const OPENING = /<(?:Outlet|Routes|Router-?View|NuxtPage|slot)\b|\bchildren\b/i;

/** A tag that has a name. With no `element`, the name is in a string, and could end up on any tag. */
interface Use {
  file: string;
  source?: Source;
  element?: SourceElement;
}

/**
 * Why a change to a rule could show on more than is meant, if it could. It looks at the whole app, since a class
 * that this page shows once may be on every other page too.
 */
export async function reachOfRule(
  app: AppSource,
  mark: Element,
  stops: Stop[],
  { selector, count = 1, written }: MatchingRule & { written: WrittenRule },
): Promise<string | undefined> {
  if (written.selectors.length > 1) return `is one rule for \`${written.selectors.join(", ")}\``;
  const isOne = mark.scope !== "component";
  if (isOne && count > 1) return `styles ${count} elements on this page`;

  const compounds = compoundsOf(selector);
  const subject = compounds.at(-1);
  const own = stops[0]?.element;
  if (!subject || !own) return "may style other elements";
  const find = (name: string, isTag = false): Promise<Use[]> => usesOf(app, written, name, isTag);
  const isMeant = async (index: number): Promise<boolean> =>
    index !== -1 && !(isOne && (await reachOf(app, mark, stops, index)));
  const stopOf = ({ file, element }: Use): number =>
    stops.findIndex((stop) => element && stop.place.file === file && stop.element?.start === element.start);

  // One name that only the marked tag has is enough, whatever else the selector asks for.
  const lists = namesOf(subject).map((name) => find(name));
  if (subject.tag) lists.push(find(subject.tag, true));
  for (const [only, another] of await Promise.all(lists))
    if (only && !another && (await isMeant(stopOf(only)))) return undefined;
  // So is one that only a tag around it has, if nothing else in that tag fits.
  for (const name of /[+~]/.test(selector) ? [] : compounds.slice(0, -1).flatMap(namesOf)) {
    const [only, another] = await find(name);
    const isAround = only && !another && only.file === stops[0]?.place.file && holdsOnly(only, own, subject);
    if (isAround && (await isMeant(0))) return undefined;
  }
  return isOne ? "may style other elements of the app" : "may style more than this component";
}

function holdsOnly({ source, element }: Use, own: SourceElement, subject: Compound): boolean {
  if (!source || !element || OPENING.test(source.code.slice(element.start, element.end))) return false;
  const fitting = source.elements.filter(
    (each) =>
      each.start > element.start &&
      each.end <= element.end &&
      (subject.tag ?? each.name) === each.name &&
      namesOf(subject).every((name) => hasName(source, each, name)),
  );
  return fitting.length === 1 && fitting[0]?.start === own.start;
}

async function usesOf(app: AppSource, rule: WrittenRule, name: string, isTag: boolean): Promise<Use[]> {
  // A CSS module's `.card-title` may be read as `cardTitle`.
  const files = await app.search(
    [isTag ? `<${name}` : name, ...(isTag ? [] : [name.replaceAll("-", "")])],
    MARKUP,
  );
  const uses: Use[] = [];
  for (const file of files.filter((each) => isInScope(app, rule, each))) {
    const source = await app.parse(file);
    const tags = (source?.elements ?? []).filter((each) =>
      isTag ? each.name === name : source && hasName(source, each, name),
    );
    uses.push(...tags.map((element) => ({ file, source, element })));
    if (!isTag && isInString(app.read(file) ?? "", source, name)) uses.push({ file });
  }
  return uses;
}

function isInScope(app: AppSource, { file: sheet }: WrittenRule, file: string): boolean {
  if (/\.module\.\w+$/.test(sheet)) return app.read(file)?.includes(path.basename(sheet)) === true;
  if (/\.html?$/.test(sheet)) return file === sheet || !/\.html?$/.test(file);
  const code = app.read(sheet) ?? "";
  const blocks = code.match(/<style\b[^>]*>/g) ?? [];
  const isScoped = sheet.endsWith(".vue")
    ? blocks.every((tag) => /\b(?:scoped|module)\b/.test(tag))
    : /\.(?:svelte|astro)$/.test(sheet);
  return file === sheet || !isScoped || /:(?:global|deep|slotted)\b|::v-deep/.test(code);
}

function hasName({ code }: Source, { attributes }: SourceElement, name: string): boolean {
  return attributes.some(
    (each) => /^(?:\w*class|id$)/i.test(each.name) && wordFor(name).test(code.slice(each.start, each.end)),
  );
}

/** Looks outside the tags' attributes, for a list of classes or a read from a CSS module. */
function isInString(code: string, source: Source | undefined, name: string): boolean {
  const attributes = source?.elements.flatMap((element) => element.attributes) ?? [];
  return [...code.matchAll(/(["'`])[\w\s${}:-]*\1|\b(?:styles?|classes|css|s)\.\w+/g)].some(
    ({ 0: text, index }) =>
      wordFor(name).test(text) && !attributes.some(({ start, end }) => start <= index && index < end),
  );
}

function wordFor(name: string): RegExp {
  const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return new RegExp(`(?<![\\w-])(?:${name}|${camel})(?![\\w-])`);
}
