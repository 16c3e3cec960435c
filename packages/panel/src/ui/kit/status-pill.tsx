import type { VNode } from "preact";
import type { StatusLabel } from "../../state/run-status.js";

export function StatusPill({ status, label }: { status: StatusLabel; label: string }): VNode {
  return (
    <span class="pill" data-tone={status.tone} role="status" aria-label={label}>
      <i class="dot" />
      {status.label}
    </span>
  );
}
