import {
  ClickSmithError,
  isOpen,
  isWorking,
  messageOf,
  type Run,
  type Run as RunRecord,
  type RunStatus,
  sayStatus,
  type TurnResult,
} from "@clicksmith/protocol";
import type { TurnEnd } from "../agents/drivers/driver.js";
import { rulesOf } from "../sandbox/isolation.js";

const FROM_OPEN = ["pending", "applying", "discarded"] as const;

/** A run's state machine: where each status may lead. */
const NEXT: Record<RunStatus, readonly RunStatus[]> = {
  pending: ["running", "error", "canceled", "interrupted"],
  running: ["plan-ready", "error", "canceled", "interrupted"],
  "plan-ready": FROM_OPEN,
  error: FROM_OPEN,
  canceled: FROM_OPEN,
  interrupted: FROM_OPEN,
  "apply-error": FROM_OPEN,
  applying: ["applied", "apply-error"],
  applied: ["reverted"],
  reverted: [],
  discarded: [],
};

const ASKED_FOR: Partial<Record<RunStatus, string>> = {
  pending: "followed up",
  applying: "applied",
};

/** Throws, with the way out, unless the run may take this status next. */
export function assertCanBecome({ runId, status, isolation }: Run, next: RunStatus): void {
  if (NEXT[status].includes(next)) return;
  // In place, the change is in the user's files before any apply.
  if (next === "reverted" && rulesOf({ isolation }).editsMainTree && isOpen(status)) return;
  const cause = `${sayStatus({ runId, status })}, so it cannot be ${ASKED_FOR[next] ?? next}.`;
  if (isWorking(status))
    throw new ClickSmithError("RUN_BUSY", `${cause} Wait for its agent to finish, or cancel it.`);
  throw new ClickSmithError("RUN_STATE", `${cause} ${wayOut(status, next)}`);
}

export function noSuchRun(runId: string): ClickSmithError {
  return new ClickSmithError(
    "RUN_NOT_FOUND",
    `There is no run ${JSON.stringify(runId)}. \`clicksmith ls\` lists the runs.`,
  );
}

export function turnOf({ runId, turns }: Run, turn: number): TurnResult {
  const result = turns.find((each) => each.turn === turn);
  if (result) return result;
  const known = turns.map((each) => each.turn).join(", ") || "none yet";
  throw new ClickSmithError(
    "TURN_NOT_FOUND",
    `Run ${runId} has no result for turn ${turn}. Its turns are: ${known}.`,
  );
}

function wayOut(status: RunStatus, next: RunStatus): string {
  if (next === "canceled") return "Only a run at work can be.";
  if (next === "reverted") return "Only an applied run can be.";
  return status === "applied"
    ? "Revert it to undo its change."
    : "Start a new run; this one's diff can still be read.";
}

export const INTERRUPTED =
  "The daemon stopped during this turn. Its patch so far is kept: follow up to continue, or apply or discard it.";

/** What a new turn removes from the record. */
export const CLEARED_BY_A_TURN = {
  exitCode: undefined,
  error: undefined,
  errorCode: undefined,
  remedies: undefined,
  needsConsent: undefined,
};

/** The state that a turn leaves its run in. `resultError` is a fault in taking its result. */
export function stateAfterTurn(
  end: TurnEnd,
  resultError: unknown,
  signal: AbortSignal,
): [RunStatus, Partial<RunRecord>] {
  const wasStopped = signal.aborted && (end.status !== "completed" || resultError !== undefined);
  if (wasStopped || (end.status === "canceled" && resultError === undefined)) {
    const isClosing = (signal.reason as ClickSmithError | undefined)?.code === "DAEMON_CLOSING";
    return isClosing ? ["interrupted", { error: INTERRUPTED }] : ["canceled", {}];
  }
  if (end.status === "failed") return ["error", { exitCode: end.exitCode, error: end.error }];
  if (end.status === "canceled" || resultError !== undefined)
    return ["error", { error: messageOf(resultError) }];
  return ["plan-ready", { exitCode: end.exitCode }];
}
