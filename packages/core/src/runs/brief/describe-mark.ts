import type { Element, SourcePlace } from "@clicksmith/protocol";
import { excerptAt } from "../../marks/excerpt.js";
import type { SourceReader } from "../../marks/read-source.js";
import { fenced, named } from "./quote.js";

const MAX_OWNERS = 5;

export function describeMark(element: Element, read: SourceReader, imageNumber: number | undefined): string {
  const {
    id,
    locator,
    owners = [],
    stale,
    route,
    el,
    near,
    conditions,
    styles,
    fallbacks,
    frameworkHints,
  } = element;
  const [nearest] = owners;
  const own = locator.kind === "source" && !stale ? excerptAt(locator, read) : undefined;
  const used = nearest && excerptAt(nearest, read);
  const chain = owners
    .slice(0, MAX_OWNERS)
    .map((owner) => `${owner.name ? `${named(owner.name)} at ` : ""}${at(owner)}`);
  const page = {
    route,
    element: el,
    near,
    conditions,
    styles,
    locator: locator.kind === "source" ? undefined : locator,
    fallbacks,
    frameworkHints,
  };

  return [
    `## Mark #${id}`,
    whereItIs(element),
    own && fenced(own),
    chain.length > 0 &&
      `It is drawn inside these components, nearest first, each with the place that uses it: ${chain.join("; ")}.`,
    used && fenced(used),
    whichOneIsMeant(element),
    imageNumber !== undefined && `Image ${imageNumber} shows it.`,
    `On the page:\n${fenced(JSON.stringify(page).slice(0, 20_000), "json")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function whereItIs({ locator, stale }: Element): string {
  if (locator.kind !== "source") return "Its source line is not known. Search for it by what the page shows.";
  if (stale)
    return `It was at ${at(locator)} when it was marked, but that line has changed since. Find it by what the page shows.`;
  return `It is ${locator.guess ? "probably " : ""}written at ${at(locator)}.`;
}

function whichOneIsMeant({ scope, instance, owners }: Element): string | undefined {
  if (scope === "component") return "The developer means its component, wherever that is used.";
  if (instance)
    return `Its line is drawn ${instance.count} times. The developer means only number ${instance.index + 1}.`;
  return owners?.length
    ? "The developer means this one element, not other uses of its component."
    : undefined;
}

function at({ file, line }: SourcePlace): string {
  return `${named(file)}:${line}`;
}
