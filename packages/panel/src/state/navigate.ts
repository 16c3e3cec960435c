import { host } from "../browser/host.js";
import { comparedRun, endComparison } from "./preview.js";
import { loadRun, runsById } from "./runs.js";
import { show, type View } from "./view.js";

/** Shows a view. Beside the app it also ends another run's preview, or new marks would point into that run's files. */
export function navigate(next: View): void {
  const runId = next.kind === "run" ? next.id : undefined;
  if (host.appOrigin && comparedRun.value?.runId !== runId) endComparison();
  if (runId && !runsById.value.has(runId)) void loadRun(runId);
  show(next);
}
