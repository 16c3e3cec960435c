import type { Run, TurnResult } from "@clicksmith/protocol";

/** The turns whose work is in a result, oldest first and ending with its own. */
export function turnsLeadingTo(run: Pick<Run, "turns">, result: TurnResult | undefined): TurnResult[] {
  if (!result) return [];
  return [
    ...turnsLeadingTo(
      run,
      run.turns.find(({ turn }) => turn === result.fromTurn),
    ),
    result,
  ];
}
