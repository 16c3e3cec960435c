import { DIRECT, isOpen, LIMITS, type Run, type TurnResult } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { showTurn } from "../../state/preview.js";
import { labelOf } from "../../state/providers.js";
import { turnsLeadingTo } from "../../state/turns.js";
import { AgentMessage, UserMessage } from "../agent/messages.js";
import { useLoaded } from "../kit/loaded.js";
import { ContinueInTerminal } from "./continue-in-terminal.js";
import { ImportedTurn } from "./imported.js";

interface Props {
  run: Run;
  result: TurnResult | undefined;
}

export function Conversation({ run, result }: Props): VNode {
  return (
    <>
      <Turns run={run} result={result} />
      <ContinueInTerminal run={run} />
    </>
  );
}

/** The requests and replies that led to the result on show. Turns that were undone are left out. */
function Turns({ run, result }: Props): VNode {
  const turns = turnsLeadingTo(run, result);
  // `plan.md` has every reply in one text. It serves a single turn, and a run stored before turns had replies.
  const usesPlan = run.turn === 1 || run.turns.every(({ reply }) => reply === undefined);
  const plan = useLoaded(`${run.runId} ${run.turn}`, async () =>
    usesPlan ? daemon().getPlan(run.runId) : "",
  );
  const last = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (turns.length > 1) last.current?.scrollIntoView({ block: "start" });
  }, [result?.turn]);

  const canUndo = isOpen(run.status) && run.isolation !== "inplace";
  const entries: Pick<
    TurnResult,
    "turn" | "prompt" | "reply" | "byHand" | "agentId" | "fromTurn" | "imported"
  >[] = turns.length > 0 ? turns : [{ turn: 1, prompt: run.prompt }];
  return (
    <ol class="stack conversation" aria-label="Conversation">
      {entries.map(
        ({ turn, prompt, reply = "", byHand, agentId = run.agentId, fromTurn, imported }, index) => {
          if (imported && run.imported) {
            return (
              <li key="imported" class="stack">
                <ImportedTurn run={run} imported={run.imported} />
              </li>
            );
          }
          const isLast = index === entries.length - 1;
          const cut = reply.length < LIMITS.replyChars ? reply : `…${reply}`;
          const text = usesPlan ? isLast && plan : cut;
          // Tuning makes many turns, and an exact edit's reply says all that its request does.
          if (agentId === DIRECT && index > 0 && !isLast && !byHand && !usesPlan)
            return (
              reply.trim() && (
                <li key={turn}>
                  <AgentMessage text={cut} />
                </li>
              )
            );
          return (
            <li key={turn} class="stack" ref={isLast ? last : undefined}>
              {run.turn > 1 && <h2>Turn {turn} · You</h2>}
              {byHand ? (
                <p class="muted">Edited the sandbox by hand</p>
              ) : (
                <UserMessage text={turn === 1 ? run.prompt : prompt} />
              )}
              {text && text.trim() && (
                <>
                  {run.turn > 1 && (
                    <div class="row">
                      <h2 class="grow">{labelOf(agentId)}</h2>
                      {isLast && canUndo && agentId === DIRECT && fromTurn !== undefined && (
                        <button type="button" class="link" onClick={() => showTurn(run, fromTurn)}>
                          Undo
                        </button>
                      )}
                    </div>
                  )}
                  <section aria-label={isLast ? "Plan" : `Reply to turn ${turn}`}>
                    <AgentMessage text={text} />
                  </section>
                </>
              )}
            </li>
          );
        },
      )}
    </ol>
  );
}
