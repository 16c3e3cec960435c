import { ClickSmithError, type Run } from "@clicksmith/protocol";
import type { AnchoredMark } from "../marks/marks.js";

/** All that the user said: the prompt, then each mark's note. So whatever reads a prompt gets the notes too. */
export function withNotes(prompt: string, marks: AnchoredMark[]): string {
  const notes = marks.flatMap(({ element: { id, note } }) => (note?.trim() ? `#${id}: ${note.trim()}` : []));
  const parts = [prompt, notes.join("\n")].filter((part) => /\S/.test(part));
  if (parts.length > 0) return parts.join("\n\n");
  throw new ClickSmithError("BAD_REQUEST", "prompt: Expected some words, or a note on one of the marks.");
}

export function lastMarkIdOf(marks: AnchoredMark[], earlier: Run | undefined): number | undefined {
  return Math.max(earlier?.lastMarkId ?? 0, ...marks.map(({ element }) => element.id)) || undefined;
}
