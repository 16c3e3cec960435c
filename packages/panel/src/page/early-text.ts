import { effect } from "@preact/signals";
import { project } from "../daemon/connection.js";
import { focusRequests, prompt } from "../state/draft.js";
import { failure } from "../state/failure.js";

/** More than anyone types while the panel loads. */
const MAX_CHARS = 300;
/** Few enough to be read at a glance, in a prompt that does not scroll. */
const GLANCE_CHARS = 80;
const GLANCE_MS = 500;
/** Keys come straight from the browser, and may overtake the page's message by this much. */
const OVERTAKE_MS = 2000;
/** The joiner of emoji stays. U+2800 is a Braille blank, which could push words out of sight. */
const INVISIBLE = /(?!\u200D)[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;

let isExpected = true;
let firstKey: { at: number; hadDraft: boolean } | undefined;
let addedAt = -Infinity;

/**
 * Takes what the user typed before the panel had loaded. Any script in the page could send this, so it counts once,
 * only around the user's first key here, and only as one line of visible characters.
 */
export function takeEarlyText(text: string): void {
  if (!isExpected || (firstKey && performance.now() - firstKey.at > OVERTAKE_MS)) return;
  isExpected = false;
  const line = text.replace(/\s/g, " ").replace(INVISIBLE, "").replace(/ +/g, " ").slice(0, MAX_CHARS);
  let isTaken = line.trim() === "";
  // The stored draft is restored when the project is known.
  effect(() => {
    if (project.value === undefined || isTaken) return;
    isTaken = true;
    queueMicrotask(() => show(line));
  });
}

/** An Enter that comes with the text was not meant for it. */
export function noteKeyForEarlyText(event: KeyboardEvent): void {
  firstKey ??= { at: performance.now(), hadDraft: prompt.value.trim() !== "" };
  const isAtOnce = performance.now() - addedAt <= GLANCE_MS;
  addedAt = -Infinity;
  if (event.key !== "Enter" || !isAtOnce) return;
  event.preventDefault();
  event.stopPropagation();
}

/** At the end of a draft, or of a long line, words could be overlooked, so there the user has to add them. */
function show(line: string): void {
  const hadDraft = firstKey?.hadDraft ?? prompt.value.trim() !== "";
  const whole = line + (firstKey ? prompt.value : "");
  if (!hadDraft && whole.length <= GLANCE_CHARS) {
    prompt.value = whole;
    addedAt = performance.now();
    return;
  }
  const take = (): void => {
    failure.value = undefined;
    if (firstKey && !hadDraft) prompt.value = line + prompt.value;
    else prompt.value += (/\S$/.test(prompt.value) ? " " : "") + line;
    focusRequests.value++;
  };
  failure.value = {
    tone: "waiting",
    message: `The page says that you typed this while the panel loaded: “${line}”`,
    remedies: [{ label: "Add to the prompt", take }],
  };
}
