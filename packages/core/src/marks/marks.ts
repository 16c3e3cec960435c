import { ClickSmithError, type Element, LIMITS, type Parsed, type SourcePlace } from "@clicksmith/protocol";
import { now } from "../util/clock.js";
import { anchorAt, follow } from "./anchor.js";
import { isSamePlace, placesOf } from "./excerpt.js";
import type { SourceReader } from "./read-source.js";
import { type MarkNotes, type StoredSession, sizeOf } from "./stored-session.js";

export type Captured = Parsed<"capture">["element"];

/** A mark, with what it takes to find its lines in another version of the source. */
export interface AnchoredMark {
  element: Element;
  anchors: MarkNotes["anchors"];
}

/** Numbers the new marks after the session's own, and anchors them in the source that the page was drawn from. */
export function numberMarks(
  session: StoredSession,
  captured: Captured[],
  read: SourceReader,
): AnchoredMark[] {
  if (session.elements.length + captured.length > LIMITS.marksPerSession) {
    throw new ClickSmithError(
      "TOO_MANY_MARKS",
      `A session holds at most ${LIMITS.marksPerSession} marks. Submit these, or remove some, before adding more.`,
    );
  }
  // A session is answered, bundled and read whole, so its size bounds the memory of all three.
  if (sizeOf(session) + jsonBytes(captured) > LIMITS.sessionBytes) {
    throw new ClickSmithError(
      "TOO_LARGE",
      "A session's marks may hold 64 MB in all. Send a smaller screenshot, or submit or remove some marks.",
    );
  }
  return captured.map((mark, index) => ({
    element: { id: session.nextElementId + index, ...mark, ts: mark.ts ?? now() },
    anchors: placesOf(mark).map((place) => anchorAt(place, read(place.file) ?? []) ?? null),
  }));
}

/** The session with these marks added. Their `capture-ack` events must follow `lastSeq`, in order. */
export function withMarks(session: StoredSession, marks: AnchoredMark[], lastSeq: number): StoredSession {
  const next = { ...session, elements: [...session.elements], notes: { ...session.notes } };
  for (const [index, { element, anchors }] of marks.entries()) {
    const { screenshot, ...rest } = element;
    next.elements.push(rest);
    next.notes[element.id] = {
      anchors,
      bytes: jsonBytes(element),
      ...(screenshot && { screenshotSeq: lastSeq + index + 1 }),
    };
    next.nextElementId = element.id + 1;
  }
  return next;
}

/** The mark as it stands in this source: its lines moved, its lost owners dropped, and `stale` if its own line or its target is lost. */
export function placeMark({ element, anchors }: AnchoredMark, read: SourceReader): Element {
  const { locator, owners, target } = element;
  const moved = <Place extends SourcePlace>(place: Place, index: number): Place | undefined => {
    const [anchor, lines] = [anchors[index], read(place.file)];
    if (anchor) return lines && follow(place, anchor, lines);
    // With no anchor, all that can be asked is whether there is such a line.
    return lines && place.line <= lines.length ? place : undefined;
  };
  const firstOwner = locator.kind === "source" ? 1 : 0;
  const own = locator.kind === "source" ? moved(locator, 0) : locator;
  // The nearest owners are what give the farther ones their meaning, so a lost one ends the list.
  const placed = owners?.map((owner, index) =>
    anchors[firstOwner + index] ? moved(owner, firstOwner + index) : owner,
  );
  const lost = placed?.indexOf(undefined) ?? -1;
  const index = target ? placesOf(element).findIndex((place) => isSamePlace(place, target)) : -1;
  const aim = target && anchors[index] ? moved(target, index) : target;
  return {
    ...element,
    ...(target && (aim ? { target: aim } : { stale: true })),
    ...(own ? { locator: own } : { stale: true }),
    ...(placed && {
      owners: placed.slice(0, lost === -1 ? undefined : lost).filter((owner) => owner !== undefined),
    }),
  };
}

function jsonBytes(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}
