import type { PickerConfig } from "@clicksmith/protocol";
import { repoFile } from "./paths.js";
import { type Place, placeInStampedCode, stampOf, type Trace, type TraceStep } from "./trace.js";

interface Location {
  file: string;
  line: number;
  column: number;
}

/** A block, a snippet's use or a component's use that was being drawn when the element was. */
interface Entry extends Location {
  type: string;
  componentTag?: string;
  parent: Entry | null;
}

type SvelteElement = Element & { __svelte_meta?: { loc: Location; parent?: Entry | null } };

export function traceSvelte(element: SvelteElement, config: PickerConfig): Trace | undefined {
  const meta = element.__svelte_meta;
  if (!meta) return undefined;
  const placeOf = ({ file, line, column }: Location): Place | undefined =>
    placeInStampedCode(repoFile(file, config), line, column);
  const steps: TraceStep[] = [{ place: stampOf(element) ?? placeOf(meta.loc) }];

  // A component that only draws a snippet that it was given is a parent, not an owner. The entry before its
  // use is then in its own file, and not in the one that wrote the element.
  let [writer, inner] = [meta.loc.file, meta.loc.file];
  for (let entry = meta.parent; entry; entry = entry.parent) {
    if (entry.type === "component" && inner === writer) {
      steps.push({ name: entry.componentTag, place: placeOf(entry) });
      writer = entry.file;
    }
    inner = entry.file;
  }
  steps.push({ name: /([^/\\]+)\.svelte$/.exec(writer)?.[1] });
  return { framework: "svelte", steps };
}
