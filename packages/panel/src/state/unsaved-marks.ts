import type { App, NewElement } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { connection } from "../daemon/connection.js";
import { storedList } from "./stored.js";
import { until } from "./until.js";

const TIMEOUT_MS = 15_000;

export interface MarkOffer {
  offer: string;
  app: App;
  element: NewElement;
}

/** How many clicked elements the picker is still describing. */
export const describing = signal(0);
/** Marks that the daemon does not have yet. They wait here while it is down, and survive a reload. */
export const pendingMarks = storedList<MarkOffer>("offers", "app");
export const unsavedCount = computed(() => describing.value + pendingMarks.value.length);

/** A quick typist presses Enter before the mark has arrived, and the request must not leave without it. */
export async function waitForMarks(): Promise<void> {
  if (await until(() => unsavedCount.value === 0 || connection.value !== "online", TIMEOUT_MS)) return;
  describing.value = 0;
  throw new Error("A mark has not arrived from the page. Mark it again, or send again without it.");
}
