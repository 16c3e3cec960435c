import { faster, type Row } from "../measure.js";
import type { Comparison, Medians } from "./compare.js";

/** The loop's row, then one for each of its steps. */
export function stepRows(what: string, comparison: Comparison, targets: Partial<Medians> = {}): Row[] {
  return (["loop", "submit", "diff", "apply"] as const).map((step) =>
    faster(
      step === "loop" ? what : `… ${step}`,
      comparison.ours[step],
      ["plain git", comparison.plain[step]],
      targets[step],
    ),
  );
}
