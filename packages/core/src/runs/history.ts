import type { Adjusted, Run as RunRecord, TurnResult } from "@clicksmith/protocol";
import { fenced } from "./brief/quote.js";

export interface History {
  /** What the agent must know of what happened to its files since its last turn. */
  notes: string[];
  /** The prompts whose work the files hold. */
  earlierPrompts: string[];
  hasUnanswered: boolean;
}

/** What was done to those files for the next turn. */
interface Changes {
  adjusted?: Adjusted;
  conflicts?: string[];
  /** The run whose conversation this one continues. */
  applied?: RunRecord;
}

/**
 * Describes, for the brief, the files that the next turn starts from: those of `fromTurn`, perhaps merged with today's.
 * It covers all since the agent's last answer, because the turns after that, such as exact edits, told it nothing.
 */
export function describeHistory(
  run: RunRecord,
  fromTurn: number | undefined,
  { adjusted, conflicts = [], applied }: Changes,
): History {
  const hasResult = run.turns.some(({ turn }) => turn === run.turn);
  const lastTurn = hasResult ? run.turn : run.fromTurn;
  const kept = leadingTo(run, fromTurn);
  const asked = kept.filter(isAgents);
  const lastAnswer = run.turns.findLast(isAnswer);
  const known = leadingTo(run, lastAnswer?.turn);
  const undone = [...new Set([...known, ...leadingTo(run, lastTurn)])].filter(
    (turn) => !kept.includes(turn) && isAgents(turn),
  );
  // The agent may never have got these requests, nor their marks, and "try again" must still mean something.
  const answered = asked.slice(0, asked.findLastIndex((turn) => !turn.unanswered) + 1);
  const unanswered = asked.slice(answered.length);
  const quoted = (turns: TurnResult[]): string[] => turns.map(({ prompt }) => fenced(prompt));

  const notes: string[] = [];
  if (applied && !lastAnswer) notes.push(appliedNote(applied));
  const isAnswerUndone = lastAnswer !== undefined && !kept.includes(lastAnswer);
  if (isAnswerUndone || fromTurn !== lastTurn) {
    const backTo = isAnswerUndone ? kept.findLast(({ turn }) => turn < lastAnswer.turn)?.turn : fromTurn;
    notes.push(`The developer went back to the files as they were after your turn ${backTo}.`);
  }
  if (undone.length > 0) notes.push("Your work on these requests was undone:", ...quoted(undone));
  const since = kept.slice(kept.findLastIndex(isAnswer) + 1);
  if (since.some(({ imported }) => imported))
    notes.push(
      "The uncommitted changes in this folder are a branch that the developer is reviewing. Build on them.",
    );
  if (since.some(({ byHand }) => byHand))
    notes.push("The developer edited the files by hand, so read a file again before you edit it.");
  const exactEdits = since.filter(({ agentId, reply }) => agentId !== undefined && reply);
  if (exactEdits.length > 0) {
    notes.push(
      "The developer made these exact edits. Keep them, and read a file again before you edit it:",
      ...exactEdits.map(({ reply = "" }) => fenced(reply.trim())),
    );
  }
  const adjustments = [...since.map((turn) => turn.adjusted), adjusted];
  const dropped = [...new Set(adjustments.flatMap((each) => each?.dropped ?? []))];
  if (dropped.length > 0) {
    notes.push(
      `The developer dropped some or all of your change to these files. Read them again, and do not bring back what is gone unless asked:\n${fenced(dropped.join("\n"))}`,
    );
  }
  if (adjustments.some((each) => each?.isMerged))
    notes.push("The project changed meanwhile, so your change was merged with its files as they are today.");
  if (conflicts.length > 0) {
    notes.push(
      `Resolve the conflicts in these files. Keep what both sides meant, and leave no conflict marker:\n${fenced(conflicts.join("\n"))}`,
    );
  }
  if (unanswered.length > 0)
    notes.push("These earlier requests ended before you answered them:", ...quoted(unanswered));
  return {
    notes,
    earlierPrompts: answered.map(({ prompt }) => prompt),
    hasUnanswered: unanswered.length > 0,
  };
}

export function appliedNote({ appliedPart }: RunRecord): string {
  return `The developer applied ${appliedPart ? "only some of " : ""}your earlier change. This folder now holds the project as it is today, so read a file again before you edit it.`;
}

function isAnswer(turn: TurnResult): boolean {
  return isAgents(turn) && !turn.unanswered;
}

/** Whether it was asked of the run's own agent. */
function isAgents({ byHand, imported, agentId }: TurnResult): boolean {
  return !byHand && !imported && agentId === undefined;
}

/** The turns whose work is in a turn's result, oldest first. */
function leadingTo(run: RunRecord, turn: number | undefined): TurnResult[] {
  const result = run.turns.find((each) => each.turn === turn);
  return result ? [...leadingTo(run, result.fromTurn), result] : [];
}
