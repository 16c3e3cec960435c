import { type Element as Mark, type SourcePlace, type Target, targetOf } from "@clicksmith/protocol";

/** The place to show first: the mark's target or, if the user chose its component, where the element is written. */
export function mainPlaceOf(mark: Mark): Target | undefined {
  const { locator, owners = [], scope } = mark;
  if (scope === "component" && locator.kind === "source") return locator;
  // The element has no line of its own, so the nearest tag around it is only a guess.
  return targetOf(mark) ?? (owners[0] && { ...owners[0], guess: true });
}

/** Every other place that a mark names, each once, with what it is. */
export function otherPlacesOf(mark: Mark): { label: string; place: SourcePlace }[] {
  const { locator, owners = [], el, target } = mark;
  const all = [
    ...(locator.kind === "source" ? [{ label: `<${el.tag}>`, place: locator }] : []),
    ...owners.map((place) => ({ label: place.name ? `<${place.name}>` : "Inside", place })),
    ...(target ? [{ label: "This instance", place: target }] : []),
  ];
  const keyOf = (place?: SourcePlace): string => `${place?.file}:${place?.line}`;
  const seen = new Set([keyOf(mainPlaceOf(mark))]);
  return all.filter(({ place }) => !seen.has(keyOf(place)) && seen.add(keyOf(place)));
}
