import type { PreviewError } from "@clicksmith/protocol";
import { connection, daemon, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "../daemon/one-at-a-time.js";

const MAX_WAITING = 20;

/** A page that fails as it loads says so before the panel has reached the daemon. */
const waiting: PreviewError[] = [];

/** Adds an error of the page's to the preview that it shows. */
export function takePageError(error: PreviewError): void {
  if (connection.value === "offline" || waiting.length >= MAX_WAITING) return;
  waiting.push(error);
  if (connection.value === "online") void deliver();
}

const deliver = oneAtATime(async () => {
  const errors = waiting.splice(0);
  // The page may have heard of a new revision before the panel has.
  const { preview } = errors.length > 0 ? await daemon().getPreview() : {};
  if (!preview) return;
  for (const error of errors) await daemon().reportPreviewError({ revision: preview.revision, error });
});

onOnline(deliver);
