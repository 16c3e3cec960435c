import { Square } from "lucide-preact";
import type { VNode } from "preact";
import { attempt } from "../../state/failure.js";
import type { StatusLabel } from "../../state/run-status.js";

/** The status line and Stop button of a running turn. */
export function Working({ status, stop }: { status: StatusLabel; stop: () => Promise<unknown> }): VNode {
  return (
    <div class="row" data-tone={status.tone}>
      <span class="grow muted">
        {status.tone === "waiting" ? "Waiting for your answer" : `${status.label}…`}
      </span>
      <button type="button" class="button" onClick={() => void attempt(stop)}>
        <Square class="solid" />
        Stop
      </button>
    </div>
  );
}
