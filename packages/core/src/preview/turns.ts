import {
  ClickSmithError,
  isOpen,
  isWorking,
  type Kept,
  type Run,
  sayStatus,
  type TurnResult,
} from "@clicksmith/protocol";
import { keptPart } from "../runs/parts/kept-part.js";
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

/** A preview is refreshed every few seconds with the same request, and a part takes several git commands to make. */
const parts = new WeakMap<Kept, { of: number; part: TurnResult }>();

/** What the request keeps of a result. */
export async function previewedPart(
  root: string,
  run: Run,
  result: TurnResult,
  request: Kept,
): Promise<TurnResult> {
  const known = parts.get(request);
  const part = known?.of === result.turn ? known.part : await keptPart(root, run, result, request);
  parts.set(request, { of: result.turn, part });
  return part;
}
