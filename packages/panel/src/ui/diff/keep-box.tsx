import type { VNode } from "preact";
import type { Parts } from "./use-parts.js";

/** Keeps or drops `own`, which is one hunk or all of a file. */
export function KeepBox({ label, own, parts }: { label: string; own: string[]; parts: Parts }): VNode {
  const keptCount = own.filter((part) => parts.kept.has(part)).length;
  return (
    <label class="keep" title={keptCount > 0 ? "Kept. Clear it to drop this." : "Dropped"}>
      <input
        type="checkbox"
        aria-label={label}
        checked={keptCount === own.length}
        indeterminate={keptCount > 0 && keptCount < own.length}
        disabled={!parts.set}
        onChange={({ currentTarget }) => parts.set?.(own, currentTarget.checked)}
      />
    </label>
  );
}
