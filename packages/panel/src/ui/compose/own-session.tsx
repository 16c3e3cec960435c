import type { VNode } from "preact";
import { copyAsPrompt, handOffNews, sendToSession } from "../../state/hand-off.js";
import { marks } from "../../state/marks.js";
import { isSessionWaiting } from "../../state/providers.js";
import { hasRequest } from "../../state/request.js";

/** The ways to give the draft to an agent that the user started themselves. */
export function OwnSession(): VNode | null {
  const isReady = hasRequest.value && marks.value.length > 0;
  const news = handOffNews.value || (isSessionWaiting.value ? "Session waiting" : "");
  if (marks.value.length === 0 && !news) return null;
  return (
    <div class="row own-session">
      <small class="grow cut" role="status" aria-label="Your session">
        {news}
      </small>
      {marks.value.length > 0 && (
        <button type="button" class="link" disabled={!isReady} onClick={() => void copyAsPrompt()}>
          Copy as prompt
        </button>
      )}
      {marks.value.length > 0 && isSessionWaiting.value && (
        <button type="button" class="link" disabled={!isReady} onClick={() => void sendToSession()}>
          Send to my session
        </button>
      )}
    </div>
  );
}
