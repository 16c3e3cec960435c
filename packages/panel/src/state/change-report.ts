import { hasCode, messageOf, type Report } from "@clicksmith/protocol";
import { signal } from "@preact/signals";
import { daemon } from "../daemon/connection.js";
import { previewOptions } from "./kept.js";

/** The report that the panel shows. `key` says which result it is of. */
export const changeReport = signal<{ key: string; report?: Report; problem?: string }>();

export async function loadReport(key: string, runId: string, turn: number, again = false): Promise<void> {
  const asked = (changeReport.value = { key });
  const settle = (outcome: { report: Report } | { problem: string }): void => {
    if (changeReport.value === asked) changeReport.value = { key, ...outcome };
  };
  try {
    settle({ report: await daemon().report(runId, { ...previewOptions(runId, turn), again }) });
  } catch (error) {
    settle({
      problem: hasCode(error, "NEEDS_CONSENT")
        ? "Other pages are checked once you allow it."
        : messageOf(error),
    });
  }
}
