import type { MarkHints, Owner, PickerConfig } from "@clicksmith/protocol";
import { lineageOf, parentOf } from "../page/tree.js";
import { traceAstro } from "./astro.js";
import { traceReact } from "./react.js";
import { traceSvelte } from "./svelte.js";
import { type Place, stampOf, type Trace, type TraceStep } from "./trace.js";
import { traceVue } from "./vue.js";

export interface Located extends Pick<MarkHints, "framework" | "component" | "linkedOwners"> {
  /** The element's own tag, or the use of the library that draws it. */
  place?: Place;
  owners: Owner[];
}

const MAX_OWNERS = 8;

/** Where in the user's code an element comes from. */
export async function locate(element: Element, config: PickerConfig): Promise<Located> {
  for (const node of lineageOf(element)) {
    const { framework, steps } = await trace(node, config);
    const first = steps.findIndex(({ place }) => place);
    const place = steps[first]?.place;
    if (!place) continue;
    // What a script made by hand has no line, and the tag that holds it is its nearest owner. But in a library's
    // element, that script is the library's, as with the shapes of a chart.
    const isOwn = node === element || first > 0;
    const uses = steps.slice(isOwn ? first + 1 : first);
    const isCertain = (step: TraceStep): boolean => step.place !== undefined && !step.place.guess;
    const owners = uses.filter(isCertain).map((step) => ({ name: step.name, ...step.place }) as Owner);
    // A nearer tag than this may be the user's.
    const isDistant = steps.slice(0, first).some(({ unknown }) => unknown);
    return {
      framework,
      component: steps[first]?.name ?? steps[first + 1]?.name,
      place: isOwn ? { ...place, ...(isDistant && { guess: true }) } : undefined,
      owners: owners.slice(0, MAX_OWNERS),
      linkedOwners: isOwn
        ? Math.min(
            MAX_OWNERS,
            [...uses, {}].findIndex((step) => !isCertain(step)),
          )
        : 0,
    };
  }
  return { owners: [] };
}

/** The parent of an inner part of what a library draws for one use, as the `<span>` in its button is. */
export async function wholeOf(
  element: Element,
  { place }: Located,
  config: PickerConfig,
): Promise<Element | undefined> {
  const parent = place && !stampOf(element) ? parentOf(element) : undefined;
  return parent && keyOf((await locate(parent, config)).place) === keyOf(place) ? parent : undefined;
}

export function keyOf(place: Place | undefined): string | undefined {
  return place && `${place.file}:${place.line}:${place.column}`;
}

async function trace(element: Element, config: PickerConfig): Promise<Trace> {
  const found =
    (await traceReact(element, config)) ??
    traceSvelte(element, config) ??
    traceVue(element, config) ??
    traceAstro(element);
  return found ?? { steps: [{ place: stampOf(element) }] };
}
