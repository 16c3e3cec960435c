import type { PickerConfig } from "@clicksmith/protocol";
import type { Label } from "../ui/highlight.js";
import { locate } from "./locate.js";

const MAX_PATH = 48;

export async function labelOf(element: Element, config: PickerConfig): Promise<Label> {
  const { place, component } = await locate(element, config);
  if (!place) return { component };
  const file = place.file.length > MAX_PATH ? `…/${place.file.split("/").slice(-2).join("/")}` : place.file;
  return { component, place: `${file}:${place.line}${place.guess ? "?" : ""}` };
}
