import { isOpen, type Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { failure } from "../../state/failure.js";
import { shownResult } from "../../state/preview.js";
import { DIRECT } from "../../state/providers.js";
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
      {error && !isRepeat && <Notice tone="failed" message={error} files={conflicts} />}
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
