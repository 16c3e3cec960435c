import { effect } from "@preact/signals";
import { project } from "../daemon/connection.js";
import { prompt } from "../state/draft.js";

/** More than anyone types while the panel loads, and little enough to be read at a glance. */
const MAX_CHARS = 300;

let isExpected = true;

/**
 * Adds what the user typed before the panel had loaded to the prompt. Any script in the page could send this,
 * so it counts once, only before the user's first key here, and only as one short line of visible characters.
 */
export function takeEarlyText(text: string): void {
  if (!isExpected) return;
  isExpected = false;
  const line = text
    .replace(/\s+/g, " ")
    .replace(/(?!\u200D)[\p{C}\p{Default_Ignorable_Code_Point}]/gu, "")
    .slice(0, MAX_CHARS);
  let isAdded = line.trim() === "";
  // The stored draft is restored when the project is known.
  effect(() => {
    if (project.value === undefined || isAdded) return;
    isAdded = true;
    queueMicrotask(() => (prompt.value += (/\S$/.test(prompt.value) ? " " : "") + line));
  });
}

export function stopExpectingEarlyText(): void {
  isExpected = false;
}
