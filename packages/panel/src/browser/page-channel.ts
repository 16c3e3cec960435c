import type { PageEnvelope, PanelMessage } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { host } from "./host.js";

/** The picker's state, from its last message. */
export const page = signal<{ open: boolean; picking: boolean; narrow?: boolean }>({
  open: false,
  picking: false,
});
/** Incremented when the page reloads under a panel in its own window. */
export const pageLoads = signal(0);

export function pageWindow(): Window | null {
  return host.isWindow ? (opener as Window | null) : parent;
}

/** Any script in the page can read this. */
export function tellPage(message: PanelMessage): void {
  if (host.appOrigin)
    pageWindow()?.postMessage({ clicksmith: message } satisfies PageEnvelope<PanelMessage>, host.appOrigin);
}

/** Sends a message now, whenever a signal that it reads changes, and to each new load of the page. */
export function keepPageTold(message: () => PanelMessage | undefined): void {
  const current = computed(message);
  const tell = (): void => current.value && tellPage(current.value);
  current.subscribe(tell);
  pageLoads.subscribe((loads) => loads > 0 && tell());
}

export function closePanel(): void {
  tellPage({ type: "open", open: false });
  if (host.isWindow) close();
}
