import { X } from "lucide-preact";
import type { VNode } from "preact";
import { endedElsewhere, markSeen } from "../../state/attention.js";
import { navigate } from "../../state/navigate.js";
import { statusOfRun } from "../../state/run-status.js";
import { IconButton } from "../kit/controls.js";

/** A line for each run that ended while another screen was showing. */
export function Callbacks(): VNode {
  return (
    <div class="stack" aria-live="polite">
      {endedElsewhere.value.map((run) => {
        const { label, tone } = statusOfRun(run);
        return (
          <div key={run.runId} class="row callback" data-tone={tone}>
            <i class="dot" />
            <span class="grow cut">
              <span class="strong">{label}:</span> {run.prompt.slice(0, 200)}
            </span>
            <button
              type="button"
              class="button small"
              onClick={() => navigate({ kind: "run", id: run.runId })}
            >
              Show
            </button>
            <IconButton icon={X} label="Dismiss" onClick={() => markSeen(run)} />
          </div>
        );
      })}
    </div>
  );
}
