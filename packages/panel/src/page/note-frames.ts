// A note shows beside its element in a small frame of the panel's own, so the app's scripts cannot read it.
import { computed } from "@preact/signals";
import { host } from "../browser/host.js";
import { prompt } from "../state/draft.js";
import { marks } from "../state/marks.js";
import { mayBecomeNote, noteOf } from "../state/notes.js";
import { unsavedCount } from "../state/unsaved-marks.js";

/** Each is a document of its own. */
const MAX_FRAMES = 20;

/** Keeps this tab's notes apart from another's. It is no secret, since a channel is open to its own origin alone. */
const channel = `notes-${Math.random().toString(36).slice(2)}`;

const notes = computed(() => {
  const typedFor = mayBecomeNote.value && unsavedCount.value === 0 ? marks.value.at(-1) : undefined;
  const all = marks.value.map((mark) => {
    const words = [noteOf(mark), mark === typedFor ? prompt.value : ""].filter(Boolean).join("\n");
    return [mark.id, words.trim()] as const;
  });
  return new Map(all.filter(([, words]) => words).slice(-MAX_FRAMES));
});
const noteIds = computed(() => [...notes.value.keys()].join());

/** The page cannot frame an extension's page twice over, nor any page if the panel needs a window. */
export function notesToShow(): { channel: string; ids: number[] } | undefined {
  if (host.extension || host.isWindow || !noteIds.value) return undefined;
  return { channel, ids: noteIds.value.split(",").map(Number) };
}

export function feedNoteFrames(): void {
  const frames = new BroadcastChannel(channel);
  const post = (): void => frames.postMessage(notes.peek());
  frames.onmessage = post;
  notes.subscribe(post);
}

/** Makes this document one such frame. */
export function showNote(channelName: string, id: number): void {
  document.documentElement.className = "note-frame";
  const bubble = document.body.appendChild(document.createElement("p"));
  const panel = new BroadcastChannel(channelName);
  panel.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (data instanceof Map) bubble.textContent = data.get(id) ?? bubble.textContent;
  };
  panel.postMessage("hello");
}
