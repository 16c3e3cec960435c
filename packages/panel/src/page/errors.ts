import type { PreviewError } from "@clicksmith/protocol";
import { connection, daemon, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "../state/one-at-a-time.js";

const MAX_WAITING = 20;

/** Errors are queued, because a page can fail before the panel has connected to the daemon. */
const waiting: PreviewError[] = [];

/** Reports a page error to the daemon, for the preview on show. */
export function queuePageError(error: PreviewError): void {
  if (connection.value === "offline" || waiting.length >= MAX_WAITING) return;
  waiting.push(error);
  if (connection.value === "online") void deliver();
}

const deliver = oneAtATime(async () => {
  const errors = waiting.splice(0);
  // Fetched again, because the page may load a new revision before the panel learns of it.
  const { preview } = errors.length > 0 ? await daemon().getPreview() : {};
  if (!preview) return;
  for (const error of errors) await daemon().reportPreviewError({ revision: preview.revision, error });
});

onOnline(deliver);
