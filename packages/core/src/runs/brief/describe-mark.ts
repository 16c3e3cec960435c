import { type Element, type MarkHints, type Region, type SourcePlace, targetOf } from "@clicksmith/protocol";
import type { PlacedRule } from "./css-rules.js";
import { fenced, named } from "./quote.js";

const MAX_OWNERS = 4;
const MAX_FACTS = 20_000;

interface MarkExtras {
  /** The marks described before it. */
  earlier: Element[];
  rules: PlacedRule[];
  /** What the page shows of it. */
  facts: object;
  imageNumber?: number;
}

export function describeMark(mark: Element, { earlier, rules, facts, imageNumber }: MarkExtras): string {
  const sentences = [
    whereToEdit(mark),
    otherPlaces(mark, earlier),
    mark.region ? whichPart(mark.region) : whichOneIsMeant(mark),
    rules.length > 0 &&
      `CSS rules that match it: ${rules.map((rule) => `${named(rule.selector)} at ${at(rule)}`).join("; ")}.`,
    imageNumber !== undefined && `Image ${imageNumber} shows it.`,
  ];
  return [
    `## Mark #${mark.id}`,
    sentences.filter(Boolean).join("\n"),
    fenced(JSON.stringify(facts).slice(0, MAX_FACTS), "json"),
  ].join("\n\n");
}

function whereToEdit(mark: Element): string {
  const target = targetOf(mark);
  if (!target) return "Its source line is not known. Search for it by what the page shows.";
  if (mark.stale)
    return `It was at ${at(target)} when it was marked, but that line has changed since. Find it by what the page shows.`;
  return target.guess
    ? `The place to edit is probably ${at(target)}. That is a guess, so check it.`
    : `The place to edit is ${at(target)}.`;
}

function otherPlaces(mark: Element, earlier: Element[]): string {
  const { locator, owners = [], stale } = mark;
  const target = targetOf(mark);
  const isElsewhere = locator.kind === "source" && !stale && target && at(locator) !== at(target);
  // The chain ends at the first use that an earlier mark has led up to.
  const known = new Set(earlier.flatMap((each) => each.owners?.slice(0, MAX_OWNERS).map(at) ?? []));
  const shared = owners.findIndex((owner) => known.has(at(owner)));
  const uses = owners
    .slice(0, shared === -1 ? MAX_OWNERS : Math.min(shared + 1, MAX_OWNERS))
    .map((owner) => `${owner.name ? `${named(owner.name)} at ` : ""}${at(owner)}`);
  return [
    isElsewhere && `Its own tag is ${locator.guess ? "probably " : ""}at ${at(locator)}.`,
    uses.length > 0 && `Used through, nearest first: ${uses.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function whichOneIsMeant(mark: Element): string | undefined {
  const { scope, instance, owners = [], target, frameworkHints } = mark;
  if (scope === "component") return "The developer means its component, wherever that is used.";
  // `instance` counts the element's own tag, which says little when the place to edit is one use of it.
  const use = owners.findIndex((owner) => target && at(owner) === at(target));
  const count = (frameworkHints as MarkHints | undefined)?.ownerCounts?.[use] ?? 1;
  if (count > 1) return `That line draws ${Number(count)} of these. The developer means only this one.`;
  if (instance && use === -1)
    return `Its tag is drawn ${instance.count} times. The developer means only number ${instance.index + 1}.`;
  return owners.length > 0
    ? "The developer means this one element, not other uses of its component."
    : undefined;
}

function whichPart({ kind, x, y, w, h, text = "", contents = [] }: Region): string {
  if (kind === "text") return `The developer selected only these words in it: ${JSON.stringify(text)}.`;
  const held = contents.map(({ tag, text: words, target }) =>
    [named(tag), words && JSON.stringify(words), target && `near ${at(target)}`].filter(Boolean).join(" "),
  );
  const area = `The developer means only an area of ${w} by ${h} px, ${x} px from its left and ${y} px from its top.`;
  return held.length > 0 ? `${area} The area holds: ${held.join("; ")}.` : area;
}

function at({ file, line }: SourcePlace): string {
  return `${named(file)}:${line}`;
}
