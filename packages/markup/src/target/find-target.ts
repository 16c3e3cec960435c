import type { Target, TargetQuery } from "@clicksmith/protocol";
import type { AppSource } from "../app/app-source.js";
import type { Edit } from "../edit/edit.js";
import { editElement } from "../edit/edit-element.js";
import { drawsItself } from "../edit/values.js";
import type { SourceElement } from "../source.js";
import { findEntry, findGenericUse } from "./generic.js";
import { findItem } from "./items.js";
import { findInMarkdown } from "./markdown.js";
import { findOption, takesList } from "./options.js";
import { passesOn } from "./render-call.js";
import { holdsChildren, isSetBy, standsIn } from "./stand-in.js";
import { hintsOf, type Stop, stopsOf, targetOfTag, usesAround } from "./stops.js";

/** Their text is what they are, even when a child element holds it. */
const LABELLED = /^(?:a|button|label|h[1-6]|option|summary)$/;
/** The usual names of what draws Markdown, MDX or rich text from elsewhere. */
const RENDERER = /mdx|markdown|markdoc|(?:rich|portable)text|^Content(?:Renderer)?$/i;
/** Code that words a text where it stands: a translation with its key, or a template with words. */
const WORDED = /^(?:[\w$]+\.)?(?:\$?t|translate)\(\s*["'`]|^`(?:\$\{[^}]*\}|[^\p{L}$])*\p{L}{2}/u;
/** A tag that draws a whole table, and not one of its cells. */
const TABLE = /(?:table|grid)(?:-?(?:v\d|pro|premium|server|virtual|react|vue))?$/i;

/** The one place that a developer would edit, among a mark's own line and the uses around it. */
export async function findTarget(app: AppSource, mark: TargetQuery): Promise<Target | undefined> {
  const { locator, el } = mark;
  if (locator?.kind !== "source") {
    const content = await inMarkdown(app, mark);
    // With no line around it either, a server's template may draw it, and the Markdown only quote it.
    return content && !mark.owners?.length ? { ...content, guess: true } : content;
  }
  if (locator.guess) return (await inMarkdown(app, mark)) ?? targetAt(locator, true);

  const stops = await stopsOf(app, mark);
  const item = hintsOf(mark).part && stops[0] && (await findItem(app, stops[0], el.text));
  if (item) return item;
  const { stop, child, isWritten, isUnsure } = await chooseStop(app, stops, mark);
  const { place, source, element } = stop;
  if (source && child) return targetOfTag(source, child);
  if (isWritten) return targetAt(place);
  const entry = await findEntry(app, stops.slice(stops.indexOf(stop)), el.text);
  if (entry) return entry;
  if (isUnsure) return (await inMarkdown(app, mark)) ?? targetAt(place, true);
  // These languages have tags only where their parser finds them, so the page is older than the file.
  if (!element && (source?.language === "svelte" || source?.language === "astro"))
    return targetAt(place, true);
  return inLibrary(app, mark, stops, stop);
}

/** A library may draw the element from a list of columns or options, or from Markdown. Otherwise it is `chosen`. */
async function inLibrary(app: AppSource, mark: TargetQuery, stops: Stop[], chosen: Stop): Promise<Target> {
  const { el } = mark;
  const { blockText, column: heading } = hintsOf(mark);
  const tag = stops[0]?.element;
  if (!tag || !drawsItself(tag)) return targetAt(chosen.place);

  const column = TABLE.test(tag.name) ? heading : undefined;
  const label = column ?? (takesList(tag) ? el.text || blockText : undefined);
  const option = label ? await findOption(app, stops, label) : undefined;
  if (option) return option;
  const isEmpty = chosen.element?.content.length === 0;
  const isProse = isEmpty && (blockText !== undefined || /^(?:p|h[1-6])$/.test(el.tag));
  const content = isProse || el.tag === "li" ? await inMarkdown(app, mark) : undefined;
  const isRenderer = RENDERER.test(tag.name) && (isEmpty || el.text !== undefined);
  return content ?? targetAt(chosen.place, column !== undefined || isRenderer);
}

async function inMarkdown(app: AppSource, mark: TargetQuery): Promise<Target | undefined> {
  const text = hintsOf(mark).blockText ?? mark.el.text;
  return text ? findInMarkdown(app, text) : undefined;
}

interface Choice {
  stop: Stop;
  /** The element's words are written there. */
  isWritten?: boolean;
  /** The slot's content that has them. */
  child?: SourceElement;
  /** The right place may be a use that the page could not name, or beyond a tag that cannot be read. */
  isUnsure?: boolean;
}

/** `stops` is not empty. */
export async function chooseStop(app: AppSource, stops: Stop[], mark: TargetQuery): Promise<Choice> {
  const text = textOf(mark);
  const written = text === undefined ? undefined : followText(stops, text);
  if (written) return { ...written, isWritten: true };

  for (const [index, stop] of stops.entries()) {
    const { source, element } = stop;
    const use = stops[index + 1];
    const role = source && element && standsIn(source, element, index > 0);
    if (!element && use && passesOn(app.read(stop.place.file) ?? "", stop.place)) continue;
    if (element && use?.element && isSetBy(element, use.element)) return { stop: use };
    const isHandedText = text !== undefined && element !== undefined && holdsChildren(element);
    const mayGoOn = role === "ifShared" || (isHandedText && !!use?.element?.content.length);
    const goesOn = role === "always" || (mayGoOn && (await usesAround(app, stop, use)) > 1);
    if (goesOn && use) continue;
    const generic = await findGenericUse(app, stops.slice(index), mark.el.text);
    if (generic) return { stop: generic };
    return { stop, isUnsure: use ? index > 0 && !element : goesOn || isHandedText };
  }
  throw new Error("A mark with a source line has a stop.");
}

/** The stop whose tag has these words, as its content or as a prop that is passed down. */
function followText(stops: Stop[], shown: string): Pick<Choice, "stop" | "child"> | undefined {
  let edit: Edit | undefined = { kind: "text", text: `${shown}.`, shown };
  for (const [index, stop] of stops.entries()) {
    if (!edit || !stop.source || !stop.element) break;
    const outcome = editElement(stop.source, stop.element, edit);
    const isWorded = index > 0 && outcome.expressions?.some((code) => WORDED.test(code));
    if ("splices" in outcome || isWorded) return { stop, child: outcome.child };
    edit = outcome.passed;
  }
  return undefined;
}

function textOf(mark: TargetQuery): string | undefined {
  return ((hintsOf(mark).ownText || LABELLED.test(mark.el.tag)) && mark.el.text) || undefined;
}

function targetAt({ file, line, column }: Target, guess = false): Target {
  return { file, line, column, ...(guess && { guess }) };
}
