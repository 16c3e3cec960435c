// A follow-up may name another provider than the run's own.
import { ClickSmithError, DIRECT, type Execution, type Parsed, type Run } from "@clicksmith/protocol";

export interface TurnAgent {
  /** The run's own provider and options, from this turn on. */
  execution: Execution;
  /** Another provider takes the run over, in a new conversation. */
  takesOver: boolean;
  /** `direct` makes this one turn, and the run's conversation is left as it is. */
  isExact: boolean;
}

export function chooseAgent(
  run: Run,
  execution: Execution,
  { agentId, model }: Parsed<"followUp">,
): TurnAgent {
  // An import has no provider, so its first follow-up brings one: the default, unless it names another.
  if (run.agentId && (agentId ?? run.agentId) === run.agentId)
    return { execution, takesOver: false, isExact: false };
  if (agentId === DIRECT && (run.agentId || run.status !== "applied"))
    return { execution, takesOver: false, isExact: true };
  if (hasConversation(run)) {
    throw new ClickSmithError(
      "RUN_STATE",
      `Run ${run.runId} is a conversation with ${run.agentId}, which ${agentId} cannot continue. Name ${run.agentId} or direct, or start a new run.`,
    );
  }
  return { execution: { ...execution, agentId, model, modeId: undefined }, takesOver: true, isExact: false };
}

/** The run's turns, each of which now names who made it. */
export function turnsBeforeTakeover({ turns, agentId }: Run): Run["turns"] {
  return turns.map((turn) =>
    turn.byHand || turn.imported || (turn.unanswered && agentId !== DIRECT) ? turn : { agentId, ...turn },
  );
}

/** Marks the last of these turns as an exact edit. The agent's summary still fits, unless some of its change is gone. */
export function asExactEdit(fields: Partial<Run>): Partial<Run> {
  const { turns = [] } = fields;
  const last = turns.at(-1);
  if (!last) return fields;
  const from = turns.find(({ turn, files }) => turn === last.fromTurn && files.length > 0);
  const message = (last.adjusted?.dropped ? undefined : from?.message) ?? last.message;
  return { ...fields, message, turns: turns.with(-1, { ...last, agentId: DIRECT, message }) };
}

/** An agent that never answered, as when it is not logged in, has no conversation to lose. */
function hasConversation({ agentId, turns, previousRunId }: Run): boolean {
  if (!agentId || agentId === DIRECT) return false;
  return (
    previousRunId !== undefined ||
    turns.some((turn) => !turn.unanswered && !turn.byHand && !turn.imported && !turn.agentId)
  );
}
