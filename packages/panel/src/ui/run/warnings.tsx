import { isOpen, type Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { failure, type Remedy } from "../../state/failure.js";
import { shownResult } from "../../state/preview.js";
import { DIRECT } from "../../state/providers.js";
import { sendBack } from "../../state/request.js";
import { Notice } from "../kit/notice.js";

/** What the user should know before deciding. */
export function Warnings({ run }: { run: Run }): VNode | null {
  if (!isOpen(run.status)) return null;
  const { error, conflicts, confinement, status } = run;
  const { ignoredChanges, unresolved } = shownResult(run) ?? {};
  // A refusal that was just given is in the footer, with its ways out.
  const isRepeat = status === "apply-error" && failure.value;
  return (
    <>
      {error && !isRepeat && (
        <Notice tone="failed" message={error} files={conflicts} remedies={remediesFor(run)} />
      )}
      {unresolved?.length ? (
        <Notice
          tone="waiting"
          message="These files still hold a conflict's markers. Ask the agent to resolve them."
          files={unresolved}
        />
      ) : null}
      {ignoredChanges?.length ? (
        <Notice
          tone="waiting"
          message="Git ignores these files, so Apply will not bring their changes."
          files={ignoredChanges}
        />
      ) : null}
      {confinement === "none" && run.agentId !== DIRECT && (
        <Notice
          tone="idle"
          message="Nothing kept this agent inside its sandbox. `clicksmith doctor` says how to confine it."
        />
      )}
    </>
  );
}

function remediesFor(run: Run): Remedy[] {
  const request = run.turn === 1 ? run.prompt : run.turns.find(({ turn }) => turn === run.turn)?.prompt;
  // `direct` would refuse the same edit again.
  if (!request || run.status === "apply-error" || run.agentId === DIRECT) return [];
  return [{ label: "Try again", take: () => sendBack(run, request) }];
}
