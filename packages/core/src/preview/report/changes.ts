import type { PageDifference } from "./differences.js";
import { IMAGE_SUFFIX } from "./images.js";

const VALUE_CHARS = 50;
const MAX_PROPERTIES = 4;

/** Elements that have changed in the same way. */
export interface ChangeGroup {
  key: string;
  words: string;
  /** Whether the first element is one that only Before has. */
  isGone: boolean;
  members: [PageDifference, ...PageDifference[]];
}

/** Puts differences into plain words, and joins those that read the same. */
export function groupChanges(differences: PageDifference[], width: number): ChangeGroup[] {
  const byElement = new Map<string, [PageDifference, ...PageDifference[]]>();
  for (const difference of differences) {
    const { what, before, after } = difference;
    const key = `${before} ${after} ${/^(?:added|removed|overflow|title)$/.test(what) ? what : ""}`;
    byElement.set(key, [...(byElement.get(key) ?? []), difference] as [PageDifference]);
  }
  const groups = new Map<string, ChangeGroup>();
  for (const own of byElement.values()) {
    const [first] = own;
    const phrases = own.map((each) => wordsFor(each, width));
    const more = phrases.length - MAX_PROPERTIES;
    const words = phrases.slice(0, MAX_PROPERTIES).join(", ") + (more > 0 ? ` and ${more} more` : "");
    // Only elements of one kind are new or gone together.
    const key = words + (first.what === "added" || first.what === "removed" ? first.from + first.to : "");
    const known = groups.get(key);
    if (known) known.members.push(first);
    else groups.set(key, { key, words, isGone: first.what === "removed", members: [first] });
  }
  return [...groups.values()];
}

/** `name` is that of the group's first element. */
export function summarize({ words, members }: ChangeGroup, name: string): string {
  const [{ what }] = members;
  if (what === "overflow" && members[0].to) return `The page ${words}, as far as ${name}`;
  if (what === "overflow" || what === "route" || what === "most") return `The page ${words}`;
  // The words quote the text already.
  const subject = what === "text" ? name.replace(/ ".*/, "") : name;
  return `${subject}${members.length > 1 ? ` and ${members.length - 1} more` : ""}: ${words}`;
}

function wordsFor({ what, from, to }: PageDifference, width: number): string {
  if (what.endsWith(IMAGE_SUFFIX)) return `another picture as ${what.slice(0, -IMAGE_SUFFIX.length)}`;
  switch (what) {
    case "added":
      return "new";
    case "removed":
      return "gone";
    case "overflow":
      if (to === "cut") return `is now cut off at ${width} px`;
      return `${to ? "now scrolls" : "no longer scrolls"} sideways at ${width} px`;
    case "most":
      return "has lost most of what it showed";
    case "route":
      return `now leads to ${to}`;
    case "@image":
      return "another picture";
    case "@d":
    case "@points":
      return "another shape";
    case "text":
      return quotedPair(from, to);
    default:
      return what === "title" || what.startsWith("@")
        ? `${what.replace("@", "")} ${quotedPair(from, to)}`
        : `${what} ${shortValue(from)} → ${shortValue(to)}`;
  }
}

/** Long texts are cut to where they begin to differ. */
function quotedPair(from: string, to: string): string {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start =
    Math.max(from.length, to.length) > VALUE_CHARS && same > 20 ? from.lastIndexOf(" ", same - 10) + 1 : 0;
  return [from, to]
    .map((text) => JSON.stringify((start > 0 ? "…" : "") + cut(text.slice(start))))
    .join(" → ");
}

function shortValue(value: string): string {
  const hex = (_: string, ...channels: string[]): string =>
    `#${channels
      .slice(0, 3)
      .map((channel) => Number(channel).toString(16).padStart(2, "0"))
      .join("")}`;
  // Tailwind lists its unused shadows too.
  const plain = value
    .replace(/rgba\(0, 0, 0, 0\) 0px 0px 0px 0px(?:, )?/g, "")
    .replace("rgba(0, 0, 0, 0)", "transparent");
  return cut(plain.replace(/rgb\((\d+), (\d+), (\d+)\)/g, hex)) || "none";
}

function cut(text: string): string {
  return text.length > VALUE_CHARS ? `${text.slice(0, VALUE_CHARS)}…` : text;
}
