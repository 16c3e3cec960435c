import {
  ClickSmithError,
  isOpen,
  isWorking,
  type Run,
  type RunStatus,
  type TurnResult,
} from "@clicksmith/protocol";

/** The result to preview: that of `turn`, or else the latest. An earlier one can be shown while a follow-up works. */
export function turnOf({ runId, status, turns }: Run, turn: number | undefined): TurnResult {
  if (!isOpen(status) && !(isWorking(status) && turns.length > 0)) {
    const wayOut = isWorking(status)
      ? "Wait for its turn to end"
      : "Only a run that waits for you can be previewed";
    throw new ClickSmithError("RUN_STATE", `Run ${runId} is ${status}. ${wayOut}.`);
  }
  const found = turn === undefined ? turns.at(-1) : turns.find((each) => each.turn === turn);
  if (found) return found;
  const known = turns.map((each) => each.turn).join(", ") || "none";
  throw new ClickSmithError(
    "TURN_NOT_FOUND",
    `Run ${runId} has no result for turn ${turn ?? 1}. Its turns: ${known}.`,
  );
}

export function isOver(status: RunStatus): boolean {
  return !isOpen(status) && !isWorking(status) && status !== "applying";
}
