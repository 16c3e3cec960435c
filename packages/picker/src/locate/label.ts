import type { PickerConfig } from "@clicksmith/protocol";
import type { Label } from "../ui/highlight.js";
import { locate } from "./locate.js";
import { forgetSourceMaps } from "./source-maps.js";
import { askTarget, queryOf } from "./target.js";

const MAX_PATH = 48;
/** Long enough to have saved a file in. */
const PAUSE_MS = 2000;

let lastAt = 0;

export async function labelOf(element: Element, config: PickerConfig): Promise<Label> {
  if (performance.now() - lastAt > PAUSE_MS) forgetSourceMaps();
  lastAt = performance.now();
  const located = await locate(element, config);
  // With no answer, the right place may as well be one of the owners.
  const own = located.place && {
    ...located.place,
    guess: located.place.guess || Boolean(located.linkedOwners),
  };
  const place = (await askTarget(await queryOf(element, located, config), config)) ?? own;
  const owner = located.owners.find(({ file, line }) => file === place?.file && line === place.line);
  const component = owner?.name ?? located.component;
  if (!place) return { component };
  const file = place.file.length > MAX_PATH ? `…/${place.file.split("/").slice(-2).join("/")}` : place.file;
  return { component, place: `${file}:${place.line}${place.guess ? "?" : ""}` };
}
