import type { MarkHints, Owner, PickerConfig } from "@clicksmith/protocol";
import { lineageOf } from "../page/tree.js";
import { traceReact } from "./react.js";
import { traceSvelte } from "./svelte.js";
import { type Place, stampOf, type Trace } from "./trace.js";
import { traceVue } from "./vue.js";

export interface Located extends Pick<MarkHints, "framework" | "component"> {
  /** The element's own tag, or the use of the library that draws it. */
  place?: Place;
  /** `direct` is false once a library, or a guess, stands between the element and an owner. */
  owners: { place: Owner; direct: boolean }[];
}

const MAX_OWNERS = 8;

/** Where in the user's code an element comes from. */
export async function locate(element: Element, config: PickerConfig): Promise<Located> {
  for (const node of lineageOf(element)) {
    const { framework, steps } = await trace(node, config);
    const first = steps.findIndex(({ place }) => place);
    if (first === -1) continue;
    const isOwn = node === element;
    // What a script made by hand has no line. The tag that holds it is then its nearest owner.
    const uses = steps.slice(isOwn ? first + 1 : first);
    const owners = uses.flatMap(({ place, name }, index) => {
      if (!place) return [];
      const direct = isOwn && uses.slice(0, index + 1).every((step) => step.place && !step.place.guess);
      return [{ place: { name, file: place.file, line: place.line, column: place.column }, direct }];
    });
    const component = steps[first]?.name ?? steps[first + 1]?.name;
    return {
      framework,
      component,
      place: isOwn ? steps[first]?.place : undefined,
      owners: owners.slice(0, MAX_OWNERS),
    };
  }
  return { owners: [] };
}

async function trace(element: Element, config: PickerConfig): Promise<Trace> {
  const found =
    (await traceReact(element, config)) ?? traceSvelte(element, config) ?? traceVue(element, config);
  return found ?? { steps: [{ place: stampOf(element) }] };
}
