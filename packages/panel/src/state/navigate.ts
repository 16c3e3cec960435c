import { host } from "../host.js";
import { comparedRun, endComparison } from "./preview.js";
import { loadRun, runsById } from "./runs.js";
import { show, type View } from "./view.js";

/** Goes where the user asks. Beside the app that ends another run's preview, whose source new marks would name. */
export function navigate(next: View): void {
  const runId = next.kind === "run" ? next.id : undefined;
  if (host.appOrigin && comparedRun.value?.runId !== runId) endComparison();
  if (runId && !runsById.value.has(runId)) void loadRun(runId);
  show(next);
}
