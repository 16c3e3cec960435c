import { prompt } from "./draft.js";

/** A page's news of a click is rarely this late. A longer gap means that its clock is not ours. */
const MAX_LAG_MS = 2000;

/** The prompt's recent changes, each with the text that it replaced. */
let changes: { time: number; before: string }[] = [];
let last = prompt.value;

prompt.subscribe((text) => {
  const time = Date.now();
  changes = [...changes.filter((change) => time - change.time < MAX_LAG_MS), { time, before: last }];
  last = text;
});

/** Splits the prompt at a moment. Keys reach the panel at once, while a busy page tells of a click only later. */
export function splitPromptAt(time = Date.now()): [earlier: string, later: string] {
  const text = prompt.value;
  const isPlausible = Date.now() - time < MAX_LAG_MS;
  const earlier = (isPlausible ? changes.find((change) => change.time > time)?.before : undefined) ?? text;
  return text.startsWith(earlier) ? [earlier, text.slice(earlier.length)] : [text, ""];
}
