import type { CheckResult, Run, RunStatus } from "./shapes/run.js";

/** Its agent works, or waits for a place to. */
export function isWorking(status: RunStatus): boolean {
  return status === "pending" || status === "running";
}

/** It waits for the user: apply, follow-up and discard all work. */
export function isOpen(status: RunStatus): boolean {
  return ["plan-ready", "apply-error", "error", "canceled", "interrupted"].includes(status);
}

/** A check's result stays until the same check runs again, so some may be of an earlier turn. */
export function latestChecks({ checks = [], turn }: Run): CheckResult[] {
  return checks.filter((check) => check.turn === turn);
}
