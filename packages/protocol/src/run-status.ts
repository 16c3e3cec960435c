import type { CheckResult, Run, RunStatus } from "./shapes/run.js";

const PHRASES: Partial<Record<RunStatus, string>> = {
  "plan-ready": "is ready for review",
  error: "has failed",
  applying: "is being applied",
  "apply-error": "waits after a refused apply",
};

/** The start of a sentence, such as "Run 3fa9 has failed". */
export function sayStatus({ runId, status }: Pick<Run, "runId" | "status">): string {
  return `Run ${runId} ${PHRASES[status] ?? `is ${status}`}`;
}

/** Its agent works, or waits for a place to. */
export function isWorking(status: RunStatus): boolean {
  return status === "pending" || status === "running";
}

/** It waits for the user: apply, follow-up and discard all work. */
export function isOpen(status: RunStatus): boolean {
  return ["plan-ready", "apply-error", "error", "canceled", "interrupted"].includes(status);
}

/** Each save in its worktree still replaces its turn. */
export function isFollowed({ imported, status, turns }: Run): boolean {
  return imported?.folder !== undefined && isOpen(status) && turns.at(-1)?.imported === true;
}

/** A check's result stays until the same check runs again, so some may be of an earlier turn. */
export function latestChecks({ checks = [], turn }: Run): CheckResult[] {
  return checks.filter((check) => check.turn === turn);
}
