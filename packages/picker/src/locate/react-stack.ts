import type { PickerConfig } from "@clicksmith/protocol";
import { parseStack } from "error-stack-parser-es/lite";
import { pathOfSource, repoFile } from "./paths.js";
import { type Original, originalOf } from "./source-maps.js";
import type { Place } from "./trace.js";

export interface Tag {
  name: string | undefined;
  isDom: boolean;
}

/** Below this frame is React's own work loop. */
const BOTTOM = /react[_-]stack[_-]bottom[_-]frame[^]*/;
const STAMP = / data-loc="[^"]*"/g;

const places = new WeakMap<Error, Promise<Place | undefined>>();

/** Where the user's code wrote a tag, from the stack that React 19 took when it made the element. */
export function placeOfStack(stack: Error, tag: Tag, config: PickerConfig): Promise<Place | undefined> {
  const place = places.get(stack) ?? firstUserFrame(stack, tag, config);
  places.set(stack, place);
  return place;
}

async function firstUserFrame(
  { stack = "" }: Error,
  tag: Tag,
  config: PickerConfig,
): Promise<Place | undefined> {
  // The top frame is React's `jsxDEV`.
  for (const { file: url, line, col } of parseStack(stack.replace(BOTTOM, ""), { allowEmpty: true }).slice(
    1,
  )) {
    if (!url || !line || !col || /node_modules/.test(url)) continue;
    const original = await originalOf(url, line, col - 1);
    const file = original && repoFile(pathOfSource(original.source), config);
    if (file) return { file, ...checkAgainstSource(original, tag) };
  }
  return undefined;
}

/** A stack from before a hot reload, read through today's map, may point anywhere. */
function checkAgainstSource(
  { line, column, lines }: Original,
  { name = "", isDom }: Tag,
): Omit<Place, "file"> {
  const named = new RegExp(`<(?:\\w+\\.)?${name.replace(/\W/g, ".")}(?![\\w.-])`, "gi");
  // The map may be of the stamped source, or of the file as it is on disk.
  const unstamped = (text: string, end: number): number => text.slice(0, end).replace(STAMP, "").length;
  const text = lines[line - 1] ?? "";
  const opens = isDom
    ? text.slice(column).search(named) === 0
    : /^<(?:[A-Z_$]|\w+\.)/.test(text.slice(column));
  if (opens) return { line, column: unstamped(text, column) };

  const tags = lines.flatMap((other, index) =>
    [...other.matchAll(named)].map((match) => ({ line: index + 1, column: unstamped(other, match.index) })),
  );
  const [nearest = { line }] = tags.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  return tags.length === 1 ? nearest : { ...nearest, guess: true };
}
