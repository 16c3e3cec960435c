import type { PickerConfig } from "@clicksmith/protocol";
import { originalPositionFor, sourceContentFor, type TraceMap } from "@jridgewell/trace-mapping";
import { pathOfSource, repoFile } from "./paths.js";
import { sourceMapOf } from "./source-maps.js";
import { type Place, parseStamp, type TraceStep } from "./trace.js";

export interface Tag {
  name: string | undefined;
  isDom: boolean;
  /** The component whose code has the tag. */
  writer: string | undefined;
}

/** Below this frame is React's own work loop. */
const BOTTOM = /react[_-]stack[_-]bottom[_-]frame[^]*/;
// Stack parsers drop the parentheses that Turbopack puts in its addresses.
const FRAME = /([a-z][\w-]*:\/\/.*):(\d+):(\d+)\)?$/gm;
/** Stands in for the stack that a server did not take. */
const STAMPED_FRAME = /clicksmith:\/\/\/([^?:]+)/;
const STAMP = / data-loc="[^"]*"|[ {]__clicksmithUse\("[^"]*", /g;
const MAKES_ELEMENT = /jsx|createElement|</i;

/**
 * Where the user's code wrote a tag, from the stack that React 19 took when it made the element.
 * Gives no place for a library's tag, and `unknown` when the stack or a source map is missing.
 */
export async function placeOfStack(
  { stack = "" }: Error,
  tag: Tag,
  config: PickerConfig,
): Promise<TraceStep> {
  const stamp = STAMPED_FRAME.exec(stack)?.[1];
  // React encodes the address once more.
  if (stamp) return { place: parseStamp(decodeURIComponent(decodeURI(stamp))) };
  if (stack.includes("UnknownOwner")) return { unknown: true };
  // The top frame is React's `jsxDEV`.
  for (const [, url = "", line, column] of [...stack.replace(BOTTOM, "").matchAll(FRAME)].slice(1)) {
    if (url.includes("node_modules")) continue;
    const map = await sourceMapOf(url);
    if (!map) return { unknown: true };
    const place = placeInMap(map, { line: Number(line), column: Number(column) - 1 }, tag, config);
    if (place) return { place };
  }
  return {};
}

function placeInMap(
  map: TraceMap,
  generated: { line: number; column: number },
  tag: Tag,
  config: PickerConfig,
): Place | undefined {
  const fileOf = (source: string | null): string | undefined =>
    source ? repoFile(pathOfSource(source), config) : undefined;
  const textOf = (source: string | null): string => (source && sourceContentFor(map, source)) || "";
  const original = originalPositionFor(map, generated);
  const [file, line, column] = [fileOf(original.source), original.line ?? 1, original.column ?? 0];
  const text = textOf(original.source).split("\n", line).at(-1) ?? "";
  const opening = new RegExp(`<(?:\\w+\\.)?${asPattern(tag.name)}(?![\\w.-])`, "gi");
  // A variable may hold a DOM element's name.
  const opensHere =
    /^<(?:[A-Z_$]|\w+\.)/.test(text.slice(column)) || (tag.isDom && text.slice(column).search(opening) === 0);
  if (file && opensHere) return { file, line, column: unstamped(text, column) };
  if (!file && MAKES_ELEMENT.test(text)) return undefined;

  // A stack from before a hot reload, read through today's map, points anywhere. So look for the tag by its name.
  const declaration = new RegExp(`\\b(?:function|class|const|let) ${asPattern(tag.writer)}\\b`);
  const found = map.resolvedSources.flatMap((source) => {
    const writerFile = fileOf(source);
    return writerFile && declaration.test(textOf(source))
      ? findTags(writerFile, textOf(source), opening)
      : [];
  });
  if (found.length === 1) return found[0];
  const [nearest = file ? { file, line } : undefined] = found.sort(
    (a, b) => Math.abs(a.line - line) - Math.abs(b.line - line),
  );
  return nearest && { ...nearest, guess: true };
}

function findTags(file: string, code: string, opening: RegExp): Place[] {
  return code.split("\n").flatMap((text, index) =>
    [...text.matchAll(opening)].map((match) => ({
      file,
      line: index + 1,
      column: unstamped(text, match.index),
    })),
  );
}

/** Vite's map is of the source with its stamps in. */
function unstamped(text: string, column: number): number {
  return text.slice(0, column).replace(STAMP, "").replace("\uFEFF", "").length;
}

/** No name matches nothing. */
function asPattern(name: string | undefined): string {
  return name?.replace(/\W/g, ".") || "(?!)";
}
