import type { Source, SourceElement } from "@clicksmith/markup/edit";
import type { AppSource, Stop } from "@clicksmith/markup/target";
import type { Element } from "@clicksmith/protocol";
import { reachOf } from "../reach.js";
import type { OwnRule } from "./matching-rules.js";
import { type Compound, compoundsOf, namesOf } from "./selectors.js";
import { fits, isScoped, type Use, usesOf } from "./uses.js";

/** Where another page's or another component's elements are drawn. */
const OPENING = /<(?:Outlet|Routes|Router-?View|NuxtPage|slot)\b|\bchildren\b/i;
const WRITES_HTML =
  /dangerouslySetInnerHTML|innerHTML|v-html|set:html|\{@html|<svelte:(?:element|component)\b/;

/**
 * Why a change to a rule could show on more than is meant, if it could. It looks at the whole app, since a class
 * that this page shows once may be on every other page too.
 */
export async function reachOfRule(
  app: AppSource,
  mark: Element,
  stops: Stop[],
  { selector, count = 1, written }: OwnRule,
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
  // A tag's name proves nothing outside a scoped block: `<Link>`, a library or Markdown draws an `<a>` too.
  const source = stops[0]?.source;
  if (subject.tag && source && isScoped(app, written.file) && !mayDrawTags(source, source.elements))
    lists.push(find(subject.tag, true));
  for (const [only, another] of await Promise.all(lists))
    if (only && !another && (await isMeant(stopOf(only)))) return undefined;
  // So is one that only a tag around it has, if nothing else in that tag fits.
  const isWider = /[+~]/.test(selector) || count > (mark.instance?.count ?? 1);
  for (const name of isWider ? [] : compounds.slice(0, -1).flatMap(namesOf)) {
    const [only, another] = await find(name);
    const isAround = only && !another && only.file === stops[0]?.place.file && holdsOnly(only, own, subject);
    if (isAround && (await isMeant(0))) return undefined;
  }
  return isOne ? "may style other elements of the app" : "may style more than this component";
}

function holdsOnly({ source, element }: Use, own: SourceElement, subject: Compound): boolean {
  if (!source || !element || OPENING.test(source.code.slice(element.start, element.end))) return false;
  const inside = source.elements.filter((each) => each.start > element.start && each.end <= element.end);
  if (namesOf(subject).length === 0 && mayDrawTags(source, inside)) return false;
  const fitting = inside.filter((each) => fits(source, each, subject));
  return fitting.length === 1 && fitting[0]?.start === own.start;
}

/** Whether the page may get tags from these that the source does not show. */
function mayDrawTags({ code }: Source, elements: SourceElement[]): boolean {
  return elements.some(
    ({ kind, start, end }) => kind === "component" || WRITES_HTML.test(code.slice(start, end)),
  );
}
