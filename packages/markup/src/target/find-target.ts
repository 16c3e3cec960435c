import type { Target, TargetQuery } from "@clicksmith/protocol";
import type { AppSource } from "../app/app-source.js";
import type { Edit } from "../edit/edit.js";
import { editElement } from "../edit/edit-element.js";
import { drawsItself, isChildren } from "../edit/values.js";
import { createLineCounter } from "../lines.js";
import type { SourceElement } from "../source.js";
import { findInMarkdown } from "./markdown.js";
import { findOption } from "./options.js";
import { passesOn } from "./render-call.js";
import { standsIn } from "./stand-in.js";
import { hintsOf, type Stop, stopsOf, usesAround } from "./stops.js";

/** Their text is what they are, even when a child element holds it. */
const LABELLED = /^(?:a|button|label|h[1-6]|option|summary)$/;
/** The usual names of what draws Markdown, MDX or rich text from elsewhere. */
const RENDERER = /mdx|markdown|markdoc|(?:rich|portable)text|^Content(?:Renderer)?$/i;
/** A tag that draws a whole table, and not one of its cells. */
const TABLE = /(?:table|grid)(?:-?(?:v\d|pro|premium))?$/i;

/** The one place that a developer would edit, among a mark's own line and the uses around it. */
export async function findTarget(app: AppSource, mark: TargetQuery): Promise<Target | undefined> {
  const { locator, el } = mark;
  const { blockText } = hintsOf(mark);
  const inMarkdown = async (): Promise<Target | undefined> => {
    const text = blockText ?? el.text;
    return text ? findInMarkdown(app, text) : undefined;
  };
  if (locator?.kind !== "source") return inMarkdown();
  if (locator.guess) return (await inMarkdown()) ?? targetAt(locator, true);

  const { stop, child, isWritten, isUnsure } = await chooseStop(app, await stopsOf(app, mark), mark);
  const { place, source, element } = stop;
  if (source && child) return { file: place.file, ...createLineCounter(source.code)(child.start) };
  if (isWritten) return targetAt(place);
  if (isUnsure) return (await inMarkdown()) ?? targetAt(place, true);
  // These languages have tags only where their parser finds them, so the page is older than the file.
  if (!element && (source?.language === "svelte" || source?.language === "astro"))
    return targetAt(place, true);
  if (stop.depth > 0 || !source || !element || !drawsItself(element)) return targetAt(place);

  // A library draws it, maybe from a list of columns or options, or from Markdown.
  const column = TABLE.test(element.name) ? hintsOf(mark).column : undefined;
  const text = column ?? (element.content.length === 0 && !element.repeated ? textOf(mark) : undefined);
  const option = text ? await findOption(app, source, element, text) : undefined;
  if (option) return option;
  const isProse = element.content.length === 0 && (blockText !== undefined || /^(?:p|h[1-6])$/.test(el.tag));
  const content = isProse || el.tag === "li" ? await inMarkdown() : undefined;
  const isRenderer = element.content.length === 0 && RENDERER.test(element.name);
  return content ?? targetAt(place, column !== undefined || isRenderer);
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
    const goesOn = role === "always" || (role === "ifShared" && (await usesAround(app, stop, use)) > 1);
    if (goesOn && use) continue;
    const isHandedText =
      text !== undefined &&
      element?.content.some((part) => "expression" in part && isChildren(part.expression));
    return { stop, isUnsure: use ? index > 0 && !element : goesOn || isHandedText };
  }
  throw new Error("A mark with a source line has a stop.");
}

/** The stop whose tag has these words, as its content or as a prop that is passed down. */
function followText(stops: Stop[], shown: string): Pick<Choice, "stop" | "child"> | undefined {
  let edit: Edit | undefined = { kind: "text", text: `${shown}.`, shown };
  for (const stop of stops) {
    if (!edit || !stop.source || !stop.element) break;
    const outcome = editElement(stop.source, stop.element, edit);
    if ("splices" in outcome) return { stop, child: outcome.child };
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
