// The turn that the user has gone back to in each run, by Undo or in the list of turns.
import type { Run } from "@clicksmith/protocol";
import { stored } from "./stored.js";

/** `latest` is the run's last turn at the time. */
const choices = stored<Record<string, { turn: number; latest: number } | undefined>>(
  "earlierTurns",
  "tab",
  {},
);

/** The choice ends with the first new result that is built on it, whoever asked for that. */
export function earlierTurnOf({ runId, turns }: Run): number | undefined {
  const choice = choices.value[runId];
  if (!choice) return undefined;
  const isBuiltOn = turns.some(({ turn, fromTurn }) => turn > choice.latest && fromTurn === choice.turn);
  return isBuiltOn ? undefined : choice.turn;
}

export function keepTurn({ runId, turns }: Run, turn: number): void {
  const latest = turns.at(-1)?.turn ?? turn;
  // A worktree's save takes its last turn away.
  const isEarlier = turn !== latest && turns.some((each) => each.turn === turn);
  choices.value = { ...choices.value, [runId]: isEarlier ? { turn, latest } : undefined };
}
