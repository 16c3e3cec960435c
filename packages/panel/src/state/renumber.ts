// A mark is numbered at its click, when the user may not yet have opened the run that it goes to.
import type { Run } from "@clicksmith/protocol";
import { daemon } from "../daemon/connection.js";
import { prompt } from "./draft.js";
import { loadMarks, session } from "./marks.js";
import { hasOnlyExactEdits } from "./turns.js";

/** From a mark's old number to its new one. */
type Numbers = ReadonlyMap<number, number>;

/** Gives new numbers to the draft's marks whose own the run's agent may know for other elements. */
export async function renumberMarks(run: Run | undefined): Promise<Numbers> {
  const numbers = new Map<number, number>();
  if (!run || hasOnlyExactEdits(run) || !session.value) return numbers;
  const { id: sessionId, app, elements } = session.value;
  const afterId = run.lastMarkId ?? 0;
  // Captured again, a stale mark would pass for whatever is on its line now.
  for (const element of elements.filter(({ id, stale }) => id <= afterId && !stale))
    numbers.set(element.id, (await daemon().capture({ sessionId, app, element, afterId })).element.id);
  if (numbers.size === 0) return numbers;

  prompt.value = withNumbers(prompt.value, numbers);
  for (const { id, note = "" } of elements) {
    const next = withNumbers(note, numbers);
    if (next !== note) await daemon().updateElement(sessionId, numbers.get(id) ?? id, { note: next });
  }
  for (const id of numbers.keys()) await daemon().removeElement(sessionId, id);
  await loadMarks();
  return numbers;
}

export function withNumbers(text: string, numbers: Numbers): string {
  return text.replace(/#([1-9]\d*)\b/g, (_, id: string) => `#${numbers.get(Number(id)) ?? id}`);
}
