import type { PageEnvelope, PanelMessage } from "@clicksmith/protocol";
import { signal } from "@preact/signals";
import { host } from "./host.js";

/** The picker's state, from its last message. */
export const page = signal({ open: false, picking: false });

/** Any script in the page can read this. */
export function tellPage(message: PanelMessage): void {
  if (host.appOrigin)
    parent.postMessage({ clicksmith: message } satisfies PageEnvelope<PanelMessage>, host.appOrigin);
}
