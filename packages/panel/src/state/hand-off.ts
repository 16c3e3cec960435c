// Requests for an agent session that the user has open themselves.
import { signal } from "@preact/signals";
import { daemon } from "../daemon/connection.js";
import { attemptOnce } from "./failure.js";
import { clearSent, settleDraft } from "./request.js";

const SAID_MS = 4000;

export const handOffNews = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function copyAsPrompt(): Promise<void> {
  return attemptOnce(async () => {
    const text = handOff(false);
    // Safari lets only the click itself write, so it is handed a promise.
    const item = new ClipboardItem({
      "text/plain": text.then((each) => new Blob([each], { type: "text/plain" })),
    });
    await navigator.clipboard.write([item]).finally(() => text);
    say("Copied");
  });
}

export function sendToSession(): Promise<void> {
  return attemptOnce(async () => {
    await handOff(true);
    say("Sent. Your session edits your own files.");
  });
}

async function handOff(wake: boolean): Promise<string> {
  const draft = await settleDraft(true);
  if (!draft?.marked)
    throw new Error("A mark or a note did not reach ClickSmith. Check them, and try again.");
  const { text } = await daemon().handOff({ ...draft.request, ...draft.marked, wake });
  if (wake) await clearSent(draft);
  return text;
}

function say(news: string): void {
  handOffNews.value = news;
  clearTimeout(timer);
  timer = setTimeout(() => (handOffNews.value = ""), SAID_MS);
}
