// A component with many uses, such as a table's column or a form that is built from a schema, serves them all.
// The words that it shows are its user's.
import type { Target } from "@clicksmith/protocol";
import type { AppSource } from "../app/app-source.js";
import { leavesOf } from "../edit/edit-text.js";
import { findOption } from "./options.js";
import { type Stop, usesAround } from "./stops.js";

const MANY_USES = 5;
/** Longer text is a part of the page, and not one value. */
const MAX_VALUE = 60;
/** Words of its own, in a translation's key or in the markup of a condition. */
const OWN_WORDS = /\b(?:t|translate)\(\s*["']|>[^<>{}()=]*\p{L}[^<>{}()=]*<\/|[?:]\s+["']\p{L}/u;
/** Code that starts with a record's field, which a component for any data cannot name. */
const FIELD = /^(?!props\.)\w+\??\.\w+[^<]*$/;

/** The use of such a component, if the first stop shows whatever value it is given. */
export async function findGenericUse(
  app: AppSource,
  stops: Stop[],
  text: string | undefined,
): Promise<Stop | undefined> {
  const element = stops[0]?.element;
  const leaves = element && !element.repeated ? leavesOf(element) : [];
  const isAnyValue =
    leaves.length > 0 && !leaves.some((leaf) => "expression" in leaf && FIELD.test(leaf.expression));
  return isAnyValue ? useAround(app, stops, text) : undefined;
}

/** The entry of its user's list, if the first stop is in a loop of such a component. */
export async function findEntry(
  app: AppSource,
  stops: Stop[],
  text: string | undefined,
): Promise<Target | undefined> {
  if (!text || !stops[0]?.element?.repeated || !(await useAround(app, stops, text))) return undefined;
  const entry = await findOption(app, stops, text);
  return entry?.guess ? undefined : entry;
}

async function useAround(app: AppSource, stops: Stop[], text: string | undefined): Promise<Stop | undefined> {
  const element = stops[0]?.element;
  if (!element || !text || text.length > MAX_VALUE) return undefined;
  if (leavesOf(element).some((leaf) => "literal" in leaf || OWN_WORDS.test(leaf.expression)))
    return undefined;
  for (const [index, stop] of stops.entries()) {
    const use = stops[index + 1];
    // A use that passes nothing has no say in it.
    if (!use?.element || use.element.attributes.length + use.element.content.length === 0) break;
    if ((await usesAround(app, stop, use)) >= MANY_USES) return use;
    // Only a helper in the same file is a part of the component.
    if (use.place.file !== stop.place.file || use.element.repeated) break;
  }
  return undefined;
}
