// Astro's components leave no trace in the page. So each use hands its place down as a prop, and each element
// carries the list in `data-uses`, nearest first.
import type { Import } from "../imports.js";
import type { OpeningTag } from "../source.js";
import type { Insertion } from "./insertion.js";

const USES = "data-uses";
const INHERITED = `Astro.props["${USES}"]`;

/** An island would send an extra prop to the browser, and another framework's component might reject it. */
export function roleInAstro(tag: OpeningTag, imports: Import[]): "element" | "use" | undefined {
  if (tag.kind !== "component") return tag.kind === "dom" ? "element" : undefined;
  if (tag.attributes.some(({ name }) => /^(?:client|server):/.test(name))) return undefined;
  const from = imports.find(({ local }) => local === tag.name.split(".")[0])?.from;
  if (from?.endsWith(".astro")) return "use";
  // A variable holds a tag's name, and Astro's own packages pass their attributes on to an element.
  return from === undefined || /^@?astro/.test(from) ? "element" : undefined;
}

/** Comes after the last attribute, so that no spread replaces it. `place` is for a component's use. */
export function passUses({ attributes }: OpeningTag, nameEnd: number, place?: string): Insertion[] {
  if (attributes.some(({ name }) => name === USES)) return [];
  const list = place ? `${JSON.stringify(`${place}|`)} + (${INHERITED} ?? "")` : INHERITED;
  return [{ at: attributes.at(-1)?.end ?? nameEnd, text: ` ${USES}={${list}}` }];
}
