import type { PageNode, PageReading } from "@clicksmith/protocol";
import { IMAGE_SUFFIX } from "./images.js";
import { isMostlyLost, matchNodes } from "./match.js";

const INHERITED =
  /^(?:color|font-|line-height|letter-spacing|text-(?:align|transform|shadow)|white-space|visibility|list-style|cursor|pointer-events|fill|stroke)/;
/** These are read only where they have an effect, so what gives them one is the change. */
const CONDITIONAL =
  /^(?:border-(?:color|style)|outline-|background-(?:size|position|repeat)|inset|::\w+ (?!content))/;

const SMALL_PAGE = 50;

/** One thing that differs between two readings of a page. */
export interface PageDifference {
  /** A style, an `@attribute`, or `text`, `tag`, `added`, `removed`, `size`, `overflow`, `title`, `route` or `most`. */
  what: string;
  from: string;
  to: string;
  /** The element on each side. For one that a side lacks, its parent. */
  before: number;
  after: number;
}

export function findDifferences(old: PageReading, next: PageReading): PageDifference[] {
  const ofPage = (what: "route" | "title"): PageDifference[] =>
    old[what] === next[what] ? [] : [{ what, from: old[what], to: next[what], before: 0, after: 0 }];
  // Two different pages have nothing to compare.
  if (old.route !== next.route) return ofPage("route");

  const matches = matchNodes(old, next);
  if (old.nodes.length > SMALL_PAGE && isMostlyLost(old, matches))
    return [{ what: "most", from: "", to: "", before: 0, after: 0 }];
  const found = [...overflowOf(old, next, matches), ...ofPage("title")];
  const resized: PageDifference[] = [];
  const reverse = new Map<number, number>();
  for (const [after, node] of next.nodes.entries()) {
    const before = matches[after];
    const was = old.nodes[before ?? -1];
    const parent = matches[node.parent];
    if (before === undefined || !was) {
      if (parent !== undefined) found.push({ what: "added", from: "", to: node.tag, before: parent, after });
      continue;
    }
    reverse.set(before, after);
    const own = [
      ...compareValues({ tag: was.tag, text: was.text }, { tag: node.tag, text: node.text }),
      ...compareValues(was.attrs, node.attrs, "@"),
      ...compareStyles(old, next, was, node),
    ];
    found.push(...own.map((each) => ({ ...each, before, after })));
    if (was.size.some((pixels, axis) => Math.abs(pixels - (node.size[axis] ?? 0)) > 1))
      resized.push({ what: "size", from: was.size.join("×"), to: node.size.join("×"), before, after });
  }
  for (const [before, { parent, tag }] of old.nodes.entries()) {
    const after = reverse.get(parent);
    if (!reverse.has(before) && after !== undefined)
      found.push({ what: "removed", from: tag, to: "", before, after });
  }
  // A group is named and pictured by its first element.
  const isOutOfSight = ({ what, before, after }: PageDifference): number =>
    Number(
      what !== "overflow" &&
        Boolean((what === "removed" ? old.nodes[before] : next.nodes[after])?.isOutOfSight),
    );
  found.sort((a, b) => isOutOfSight(a) - isOutOfSight(b));
  // Sizes follow from the rest. Alone they show a cause that we do not read, and the last is an innermost element.
  return found.length > 0 ? found : withoutCanvases(resized, next).slice(-1);
}

/** A script sizes a canvas whenever it gets to it, and the boxes around follow. */
function withoutCanvases(resized: PageDifference[], { nodes }: PageReading): PageDifference[] {
  const moved = new Set<number>();
  for (const { after } of resized.filter((each) => nodes[each.after]?.tag === "canvas"))
    for (let index = after; index >= 0; index = nodes[index]?.parent ?? -1) moved.add(index);
  return resized.filter(({ after }) => !moved.has(after));
}

/** Scripts set these from what they measure, which depends on when they do. */
export function isOfLayout({ what }: Pick<PageDifference, "what">): boolean {
  return ["width", "height", "size", "overflow"].includes(what);
}

type Values = Record<string, string>;
type ValueChange = Pick<PageDifference, "what" | "from" | "to">;

function compareValues(from: Values, to: Values, prefix = ""): ValueChange[] {
  return Object.keys({ ...from, ...to })
    .filter((name) => from[name] !== to[name])
    .map((name) => ({ what: prefix + name, from: from[name] ?? "", to: to[name] ?? "" }));
}

/** Without the changes that only follow from the parent's, or from the element's own colour or font size. */
function compareStyles(old: PageReading, next: PageReading, was: PageNode, node: PageNode): ValueChange[] {
  const styleOf = (page: PageReading, each: PageNode | undefined): Values =>
    page.styles[each?.style ?? -1] ?? {};
  const [from, to] = [styleOf(old, was), styleOf(next, node)];
  const [fromAbove, toAbove] = [styleOf(old, old.nodes[was.parent]), styleOf(next, next.nodes[node.parent])];
  const isResized = from["font-size"] !== to["font-size"];
  return compareValues(from, to).filter((change) => {
    const { what } = change;
    if (node.tag === "canvas" && isOfLayout(change)) return false;
    const follows = (name: string, [a, b]: [Values, Values]): boolean =>
      a[name] === change.from && b[name] === change.to;
    if (INHERITED.test(what) && follows(what, [fromAbove, toAbove])) return false;
    if (
      /^(?:fill|stroke|(?:border|outline)-color|::\w+ color)$/.test(what) &&
      follows("color", "color" in from ? [from, to] : [fromAbove, toAbove])
    )
      return false;
    const isOnBothSides = Boolean(change.from && change.to);
    if (CONDITIONAL.test(what) && !isOnBothSides) return false;
    if (what.endsWith(IMAGE_SUFFIX)) {
      const style = what.slice(0, -IMAGE_SUFFIX.length);
      return isOnBothSides && from[style] === to[style];
    }
    return !(isResized && /^(?:line-height|letter-spacing)$/.test(what));
  });
}

function overflowOf(old: PageReading, next: PageReading, matches: (number | undefined)[]): PageDifference[] {
  const [before, after] = [old.overflowing, next.overflowing];
  if (after !== undefined && before === undefined)
    return [{ what: "overflow", from: "", to: "sideways", before: matches[after] ?? 0, after }];
  const wasCutOff = new Set(old.cutOff);
  const cutOff = next.cutOff.findLast((node) => !wasCutOff.has(matches[node] ?? -1));
  if (cutOff !== undefined)
    return [{ what: "overflow", from: "", to: "cut", before: matches[cutOff] ?? 0, after: cutOff }];
  if (before !== undefined && after === undefined)
    return [
      { what: "overflow", from: "sideways", to: "", before, after: Math.max(0, matches.indexOf(before)) },
    ];
  return [];
}
