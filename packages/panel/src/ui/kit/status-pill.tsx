import type { VNode } from "preact";
import type { Status } from "../../state/run-status.js";

export function StatusPill({ status, label }: { status: Status; label: string }): VNode {
  return (
    <span class="pill" data-tone={status.tone} role="status" aria-label={label}>
      <i class="dot" />
      {status.label}
    </span>
  );
}
