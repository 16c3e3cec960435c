import type { MarkHints, Owner, Target, TargetQuery } from "@clicksmith/protocol";
import type { AppSource } from "../app/app-source.js";
import { countAliasedUses } from "../app/count-aliased-uses.js";
import { type Component, countUses } from "../app/count-uses.js";
import { findElements } from "../edit/find-elements.js";
import { createLineCounter } from "../lines.js";
import type { Source, SourceElement } from "../source.js";

/** One of a mark's places, and what the source has there. */
export interface Stop {
  place: Owner;
  /** 0 for the mark's own line, then its owners in order. */
  depth: number;
  source?: Source;
  /** None when the place is not a tag that can be read, such as a call of Vue's `h()`. */
  element?: SourceElement;
}

/** The mark's own tag, then the use of the component that holds it, and so on outwards. */
export async function stopsOf(app: AppSource, mark: TargetQuery): Promise<Stop[]> {
  const all = await allStopsOf(app, mark);
  const { linkedOwners, ownerCounts } = hintsOf(mark);
  const linked = linkedOwners ?? ownerCounts?.length ?? all.length - 1;
  const stops: Stop[] = [];
  for (let stop = all[0]; stop; stop = useOf(stop, all, linked)) stops.push(stop);
  return stops;
}

/** The mark's own tag and all of its owners, also those beyond a library's component. */
export async function allStopsOf(app: AppSource, mark: TargetQuery): Promise<Stop[]> {
  const { locator, owners = [], el } = mark;
  if (locator?.kind !== "source") return [];
  const { file, line, column } = locator;
  return Promise.all(
    [{ file, line, column, name: hintsOf(mark).component }, ...owners].map(
      async (place, depth): Promise<Stop> => {
        const source = await app.parse(place.file);
        return {
          place,
          depth,
          source,
          element: source && elementAt(source, place, depth === 0 ? el.tag : undefined),
        };
      },
    ),
  );
}

/** How many places in the app use the component that holds a stop. `use` is the next stop. */
export async function usesAround(app: AppSource, stop: Stop, use: Stop | undefined): Promise<number> {
  const component = componentAt(stop, use);
  return component ? countUses(app, component) : 0;
}

/** Where that finds one use at most, this looks behind aliases and wrappers too. Gives nothing if it cannot. */
export async function allUsesAround(
  app: AppSource,
  stop: Stop,
  use: Stop | undefined,
): Promise<number | undefined> {
  const [component, uses] = [componentAt(stop, use), await usesAround(app, stop, use)];
  if (uses > 1 || stop.source?.language !== "jsx") return uses;
  if (component) return countAliasedUses(app, component);
  // One with no name of its own, as in `Card.Title = () => <h3 />`, goes by its use's.
  return use?.element ? countUses(app, { file: stop.place.file, name: use.element.name }) : 0;
}

export function targetOfTag({ file, code }: Source, { start }: SourceElement): Target {
  return { file, ...createLineCounter(code)(start) };
}

export function hintsOf({ frameworkHints }: Pick<TargetQuery, "frameworkHints">): MarkHints {
  return Array.isArray(frameworkHints) ? {} : ((frameworkHints ?? {}) as MarkHints);
}

function componentAt({ place, element, source }: Stop, use: Stop | undefined): Component | undefined {
  const name = element?.jsx?.component;
  const isInComponent =
    name !== undefined || (source && source.language !== "jsx" && source.language !== "html");
  const tag = use?.element?.name.replace(/^component$/, "") || undefined;
  return isInComponent ? { file: place.file, name, tag } : undefined;
}

function elementAt(source: Source, place: Owner, tag: string | undefined): SourceElement | undefined {
  const found = findElements(source, { ...place, tag: tag === "unknown" ? undefined : tag }).filter(
    ({ kind, jsx }) => tag !== undefined || kind !== "dom" || jsx,
  );
  return found.find(({ name }) => name === tag) ?? found.find(({ name }) => name === place.name) ?? found[0];
}

function useOf({ depth, element }: Stop, all: Stop[], linked: number): Stop | undefined {
  const next = depth < linked ? all[depth + 1] : undefined;
  if (!element?.jsx) return next;
  // A tag in a render prop is owned by whatever calls that function, so the use is found by its name.
  const { component } = element.jsx;
  if (component === undefined || component === "default") return next;
  const isUse = (stop: Stop): boolean =>
    stop.place.name === component || stop.element?.name.split(".").at(-1) === component;
  return all.slice(depth + 1).find(isUse) ?? (next?.place.file === all[depth]?.place.file ? undefined : next);
}
