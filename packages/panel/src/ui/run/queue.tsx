import { isOpen, isWorking, type Run } from "@clicksmith/protocol";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { busy } from "../../state/failure.js";
import { removeQueued, sendQueued } from "../../state/request.js";
import { IconButton } from "../kit/controls.js";

/** The follow-ups that wait for the agent or, after a turn that did not succeed, for the user. */
export function Queue({ run }: { run: Run }): VNode | null {
  const { queued, status } = run;
  if (!queued || !(isOpen(status) || isWorking(status))) return null;
  return (
    <ul class="stack queue" aria-label="Queued">
      {queued.map(({ id, prompt }, index) => (
        <li key={id} class="row callback" data-tone="idle">
          <span class="grow cut" title={prompt.slice(0, 1000)}>
            <span class="strong">{isOpen(status) ? "Not sent" : "Queued"}:</span> {prompt.slice(0, 200)}
          </span>
          {index === 0 && isOpen(status) && (
            <button
              type="button"
              class="button small"
              disabled={busy.value}
              onClick={() => void sendQueued(run)}
            >
              Send now
            </button>
          )}
          <IconButton
            icon={X}
            label={`Remove queued request ${index + 1}`}
            onClick={() => void removeQueued(run, id)}
          />
        </li>
      ))}
    </ul>
  );
}
