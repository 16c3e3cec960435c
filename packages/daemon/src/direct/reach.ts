import {
  type AppSource,
  allUsesAround,
  countViews,
  hintsOf,
  outermostAround,
  readsIn,
  type Stop,
} from "@clicksmith/markup/target";
import type { Element } from "@clicksmith/protocol";

/** Why a change at `stops[index]` would show on more than the marked element, if it would. */
export async function reachOf(
  app: AppSource,
  mark: Element,
  stops: Stop[],
  index: number,
): Promise<string | undefined> {
  const { depth = 0 } = stops[index] ?? {};
  const count = (depth > 0 ? hintsOf(mark).ownerCounts?.[depth - 1] : undefined) ?? mark.instance?.count ?? 1;
  // A list that has one row today has more tomorrow.
  const inList = stops.some(({ element }) => element?.repeated) && "is drawn for each item of a list";
  const reasons = [count > 1 ? `is drawn ${count} times` : inList, await sharingOf(app, stops, index)];
  return reasons.filter(Boolean).join(" and ") || undefined;
}

/** Looks at the whole app, since a component that this page draws once may be on every other page too. */
export async function sharingOf(app: AppSource, stops: Stop[], index: number): Promise<string | undefined> {
  for (const [position, stop] of stops.entries()) {
    const use = stops[position + 1];
    const uses = position < index ? 0 : await allUsesAround(app, stop, use);
    const name = stop.element?.jsx?.component?.replace(/^default$/, "") || stop.place.file;
    if (uses === undefined) return `is part of ${name}, whose uses cannot be counted`;
    if (uses > 1) return `is part of ${name}, which is used in ${uses} places`;
    const views = position < index ? 0 : await countViews(app, stop);
    if (views > 1) return `is part of ${stop.element?.jsx?.variable}, which is read in ${views} places`;
    // A router draws every page through one such tag, so what lies beyond it does not repeat this page.
    if (position >= index && /^(?:svelte:)?component$/.test(use?.element?.name ?? "")) break;
  }
  return undefined;
}

/** Why a prop that a stop shows would change beside it too, as in a second heading for narrow screens. */
export async function repeatOf(
  app: AppSource,
  { place: { file }, source, element }: Stop,
  prop: string,
): Promise<string | undefined> {
  const around = source && element && outermostAround(source, element);
  if (!around) return undefined;
  const reads = await readsIn(app, { file, start: around.start, end: around.end }, prop, []);
  const isElsewhere = reads.some(({ start }) => start < element.start || start >= element.end);
  return isElsewhere ? `gives a ${prop} that ${file} shows more than once` : undefined;
}
