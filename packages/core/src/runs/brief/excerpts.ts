import { type Element, type SourcePlace, targetOf } from "@clicksmith/protocol";
import { excerptOf } from "../../marks/excerpt.js";
import type { SourceReader } from "../../marks/read-source.js";
import { fenced, named } from "./quote.js";

const AROUND_TARGET = 4;
const AROUND_OTHER = 1;

/** The source around all the marks: one block for each file, in which no line appears twice. */
export function describeSource(marks: Element[], read: SourceReader): string[] {
  const places = marks.filter(({ stale }) => !stale).flatMap(quotedPlaces);
  return [...new Set(places.map(({ file }) => file))].flatMap((file) => {
    const excerpt = excerptOf(
      read(file) ?? [],
      places.filter((place) => place.file === file),
    );
    return excerpt ? `${named(file)}\n${fenced(excerpt)}` : [];
  });
}

/** The target, and more briefly the element's own tag and the nearest use. */
export function quotedPlaces(mark: Element): (SourcePlace & { around: number })[] {
  const { locator, owners = [] } = mark;
  const others = [locator.kind === "source" ? locator : undefined, owners[0]];
  return [targetOf(mark), ...others].flatMap((place, index) =>
    place ? { ...place, around: index === 0 ? AROUND_TARGET : AROUND_OTHER } : [],
  );
}
