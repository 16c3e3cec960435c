import { DIRECT, type Run, type TurnResult } from "@clicksmith/protocol";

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

/** No agent has had a turn, so no conversation would go with the run. */
export function hasOnlyExactEdits(run: Run): boolean {
  return run.agentId === DIRECT && run.turns.every((turn) => makerOf(run, turn) === DIRECT);
}

/** The provider that made a turn, the run's last by default. */
export function makerOf({ turns, agentId }: Run, result = turns.at(-1)): string {
  return result?.agentId ?? agentId;
}
