import type { BranchEntry, Run } from "@clicksmith/protocol";
import { daemon } from "../daemon/connection.js";
import { attemptOnce } from "./failure.js";
import { navigate } from "./navigate.js";
import { showSide } from "./preview.js";
import { loadRun } from "./runs.js";

/** Shows its diff. None of its code runs yet. */
export function openBranch({ ref, folder }: BranchEntry): Promise<void> {
  return attemptOnce(async () => {
    const { runId } = await daemon().import({ ref, folder });
    await loadRun(runId);
    navigate({ kind: "run", id: runId });
  });
}

export function allowImport({ runId, turn }: Run, { previews }: { previews: boolean }): Promise<void> {
  return attemptOnce(async () => {
    await daemon().giveConsent({ runId, turn });
    await loadRun(runId);
    if (previews) void showSide(runId, "after");
  });
}
