// New code runs with the user's login, so a project's first preview waits for their click.
import type { Run } from "@clicksmith/protocol";
import { canPreview } from "./app-server.js";
import { comparedRun, shownResult, showSide } from "./preview.js";
import { allowsPreview } from "./settings.js";

/** An import has a question of its own. */
export function awaitsFirstPreview(run: Run): boolean {
  const hasPreview =
    canPreview.value && run.isolation !== "inplace" && Boolean(shownResult(run)?.files.length);
  return hasPreview && !allowsPreview.value && !run.imported && comparedRun.value?.runId !== run.runId;
}

export function allowPreview(runId: string): void {
  allowsPreview.value = true;
  void showSide(runId, "after");
}
