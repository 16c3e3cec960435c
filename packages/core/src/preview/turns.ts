import {
  ClickSmithError,
  isOpen,
  isWorking,
  type Run,
  sayStatus,
  type TurnResult,
} from "@clicksmith/protocol";
import { turnOf } from "../runs/transitions.js";

/** The result to preview: that of `turn`, or else the latest. An earlier one can be shown while a follow-up works. */
export function previewedTurn(run: Run, turn: number | undefined): TurnResult {
  const { status, turns } = run;
  if (!isOpen(status) && !(isWorking(status) && turns.length > 0)) {
    const wayOut = isWorking(status)
      ? "Wait for its turn to end"
      : "Only a run that waits for you can be previewed";
    throw new ClickSmithError("RUN_STATE", `${sayStatus(run)}. ${wayOut}.`);
  }
  return turnOf(run, turn ?? turns.at(-1)?.turn ?? 1);
}
