import { ClickSmithError, type Element, Session, type SessionEvent } from "@clicksmith/protocol";
import * as z from "zod";
import type { EventLog } from "../storage/event-log.js";
import { Anchor } from "./anchor.js";

const MarkNotes = z.object({
  /** One for each of the mark's places, in the order of `placesOf`; null where there was no such line. */
  anchors: z.array(Anchor.nullable()),
  /** A screenshot stays in this event of the log, so that a capture does not write all the earlier ones again. */
  screenshotSeq: z.int().optional(),
  /** The mark's size as JSON, its screenshot included. */
  bytes: z.int().optional(),
});
export type MarkNotes = z.infer<typeof MarkNotes>;

export const StoredSession = Session.extend({
  nextElementId: z.int(),
  notes: z.record(z.string(), MarkNotes),
});
export type StoredSession = z.infer<typeof StoredSession>;

type SessionLog = Pick<EventLog<SessionEvent>, "read">;

/** With no log, the screenshots are left out. */
export function toSession({ nextElementId: _, notes, ...session }: StoredSession, log?: SessionLog): Session {
  if (!log) return session;
  return {
    ...session,
    elements: session.elements.map((element) => withScreenshot(element, notes[element.id], log)),
  };
}

export function withScreenshot(element: Element, notes: MarkNotes | undefined, log: SessionLog): Element {
  if (notes?.screenshotSeq === undefined) return element;
  const event = log.read(notes.screenshotSeq - 1, 0).entries[0]?.event;
  const isOwn = event?.type === "capture-ack" && event.element.id === element.id;
  return isOwn ? { ...element, screenshot: event.element.screenshot } : element;
}

export function sizeOf({ notes }: StoredSession): number {
  return Object.values(notes).reduce((sum, { bytes = 0 }) => sum + bytes, 0);
}

export function isExpired({ status, expiresAt }: Pick<Session, "status" | "expiresAt">): boolean {
  return status === "active" && Date.parse(expiresAt) <= Date.now();
}

export function noSuchSession(id: string): ClickSmithError {
  return new ClickSmithError(
    "SESSION_NOT_FOUND",
    `There is no session ${id}; it may have expired. Mark the elements again.`,
  );
}

export function noSuchMark(
  { id, elements }: Pick<Session, "id" | "elements">,
  elementId: number,
): ClickSmithError {
  const known = elements.map((element) => `#${element.id}`).join(", ") || "none";
  return new ClickSmithError(
    "ELEMENT_NOT_FOUND",
    `Session ${id} has no mark #${elementId}. Its marks are: ${known}.`,
  );
}
