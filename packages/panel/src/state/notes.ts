// Click, type, click, type. The words go to the prompt, which has the focus even before the mark has arrived,
// and become a mark's note when the next element is clicked.
import { DIRECT, hasCode, type Element as Mark } from "@clicksmith/protocol";
import { computed, effect, untracked } from "@preact/signals";
import { daemon, onOnline, project } from "../daemon/connection.js";
import { prompt } from "./draft.js";
import { changeMark, marks, session } from "./marks.js";
import { oneAtATime } from "./one-at-a-time.js";
import { provider } from "./recipient.js";
import { stored } from "./stored.js";
import { splitPromptAt } from "./typed-at.js";
import { unsavedCount } from "./unsaved-marks.js";

/** Each save is logged with the mark's screenshot, so it waits for a pause in the typing. */
const SAVE_DELAY_MS = 800;

/** Notes that the daemon does not have yet. */
const unsaved = stored<{ sessionId: string; id: number; note: string }[]>("unsavedNotes", "tab", []);
/** Notes whose marks are still on their way, each with how many arrivals off its own is. */
const early = stored<{ ahead: number; words: string }[]>("earlyNotes", "tab", []);
/** The prompt was empty at the last click, so all that it holds was said of that element. */
const followsClick = stored("followsClick", "tab", false);

export const takesNotes = computed(() => provider.value?.id !== DIRECT);
export const hasNotes = computed(
  () => early.value.length > 0 || marks.value.some((mark) => /\S/.test(noteOf(mark))),
);
/** The prompt's words are the newest mark's note, and go with it at Send too. */
export const isPromptANote = computed(() => followsClick.value && takesNotes.value && hasNotes.value);
/** The next click would make them one. Words with a `#N` are about several marks, unless notes have begun. */
export const mayBecomeNote = computed(
  () => isPromptANote.value || (followsClick.value && takesNotes.value && !/#\d/.test(prompt.value)),
);

export function noteOf({ id, note = "" }: Mark): string {
  return unsaved.value.find((each) => each.id === id && each.sessionId === session.value?.id)?.note ?? note;
}

let timer: number | undefined;

export function setNote(id: number, note: string): void {
  const sessionId = session.value?.id;
  if (!sessionId) return;
  unsaved.value = [...unsaved.value.filter((each) => each.id !== id), { sessionId, id, note }];
  clearTimeout(timer);
  timer = window.setTimeout(save, SAVE_DELAY_MS);
}

let hadEarlyClick = false;

/** Call it at the click, before the new mark is counted. */
export function beginNextNote(clickedAt?: number): void {
  hadEarlyClick = project.value === undefined;
  const [earlier, later] = splitPromptAt(clickedAt);
  const words = earlier.trim();
  const [newest, ahead] = [marks.value.at(-1), unsavedCount.value];
  followsClick.value = !words || (mayBecomeNote.value && (newest !== undefined || ahead > 0));
  if (words && followsClick.value) {
    if (ahead > 0) early.value = [...early.value, { ahead, words }];
    else addToNote(newest as Mark, words);
    prompt.value = later;
  }
}

/** Marks arrive in the order of the clicks. With no `mark`, the next one was refused. */
export function countArrival(mark?: Mark): void {
  const own = early.value.find(({ ahead }) => ahead === 1);
  if (own && mark) addToNote(mark, own.words);
  else if (own) returnToPrompt(own.words);
  early.value = early.value.flatMap(({ ahead, words }) => (ahead > 1 ? { ahead: ahead - 1, words } : []));
}

export function makePromptGeneral(): void {
  followsClick.value = false;
}

/** Ends the note that is being typed, and saves them all. A request must not leave without one. */
export async function finishNotes(): Promise<void> {
  const newest = marks.value.at(-1);
  if (isPromptANote.value && newest && prompt.value.trim()) {
    addToNote(newest, prompt.value.trim());
    prompt.value = "";
  }
  await save();
}

function addToNote(mark: Mark, words: string): void {
  setNote(mark.id, [noteOf(mark), words].filter(Boolean).join("\n"));
}

function returnToPrompt(words: string): void {
  prompt.value = [words, prompt.value].filter(Boolean).join("\n");
  followsClick.value = false;
}

export const hasUnsavedNotes = computed(() => unsaved.value.length > 0);

const save = oneAtATime(async () => {
  for (const entry of unsaved.value) {
    const { sessionId, id, note } = entry;
    try {
      await changeMark(sessionId, id, (await daemon().updateElement(sessionId, id, { note })).element);
    } catch (error) {
      if (!hasCode(error, "SESSION_NOT_FOUND", "SESSION_SUBMITTED", "ELEMENT_NOT_FOUND")) throw error;
    }
    unsaved.value = unsaved.value.filter((each) => each !== entry);
  }
});

onOnline(save);

// The first click opens the panel, so it comes before the stored draft does.
project.subscribe(() => {
  if (hadEarlyClick) followsClick.value = prompt.value.trim() === "";
});

// A mark that the page failed to describe never arrives.
effect(() => {
  if (unsavedCount.value > 0 || early.value.length === 0) return;
  untracked(() => {
    returnToPrompt(early.value.map(({ words }) => words).join("\n"));
    early.value = [];
  });
});

// Once the newest mark is removed, the words must not pass to the one before it.
let newestId = 0;
marks.subscribe((list) => {
  const id = list.at(-1)?.id ?? 0;
  if (id < newestId && unsavedCount.peek() === 0) followsClick.value = false;
  newestId = id;
});
