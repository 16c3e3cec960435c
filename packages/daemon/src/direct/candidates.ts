import { escapeFor } from "@clicksmith/markup/edit";
import {
  type AppSource,
  allStopsOf,
  findDataText,
  hintsOf,
  isYaml,
  type Stop,
} from "@clicksmith/markup/target";
import type { Element, Owner } from "@clicksmith/protocol";
import type { Drafts } from "./drafts.js";
import { reachOf, sharingOf } from "./reach.js";
import { refuse } from "./refuse.js";

/** One exact way to make an edit. */
export interface Candidate {
  /** Of the stop that it belongs to. */
  index: number;
  place: Owner;
  /** What would be changed, for a message. */
  at: string;
  /** Why more than the marked element would change, if it would. */
  reach?: string;
  make(): Promise<void>;
}

export interface Computed {
  index: number;
  /** The code that gives the text at that stop, what it gives now, and what it should. */
  expression: string;
  shown?: string;
  text: string;
}

/** Data may be drawn as HTML or read as a message's syntax, and a JSON string takes no control character. */
const UNSAFE_IN_DATA = /[<{}\p{Cc}]|&#?\w+;/u;
/** YAML reads these as something other than a string, or needs them escaped. */
const UNSAFE_IN_YAML = /^\P{L}|["'\\]|:(?: |$)| #|^(?:true|false|null|yes|no|on|off|y|n)$/iu;
const UNSAFE_IN_TRANSLATION = /[@|$']/;

/** Changes the string that the text is read from, in a list, a constant or a table of translations. */
export async function fromData(
  app: AppSource,
  drafts: Drafts,
  mark: Element,
  stops: Stop[],
  { index, expression, shown, text }: Computed,
): Promise<Candidate | undefined> {
  const around = (await allStopsOf(app, mark)).slice(stops[index]?.depth);
  const data = shown ? await findDataText(app, expression, shown, around) : undefined;
  if (!data || UNSAFE_IN_DATA.test(text) || (data.isTranslation && UNSAFE_IN_TRANSLATION.test(text)))
    return undefined;
  if (isYaml(data.file) && UNSAFE_IN_YAML.test(text)) return undefined;

  const { file, literal, line, isShared, reader } = data;
  const { sameText } = hintsOf(mark);
  const holder = stops.findIndex(({ depth }) => depth === reader?.depth);
  let reach = await (reader ? sharingOf(app, stops, holder) : reachOf(app, mark, stops, index));
  if (isShared) reach = "may be shown in other places too";
  if (sameText) reach = `is shown ${sameText} times`;

  async function make(): Promise<void> {
    const draft = await drafts.open(file);
    const start =
      draft.followOffset(literal.start) ?? refuse("An earlier line of the prompt changes that text.");
    const end = start + literal.end - literal.start;
    await draft.change([
      { start, end, text: isYaml(file) ? text : escapeFor(draft.source.language, literal, text) },
    ]);
  }
  // It stands for the text at every stop.
  return { index: stops.length, place: { file, line }, at: `The text at ${file}:${line}`, reach, make };
}
