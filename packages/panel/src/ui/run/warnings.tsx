import { DIRECT, isOpen, leftBehind, type Run, SET_ASIDE, setAsideFiles } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { type Remedy, withButtons } from "../../state/failure.js";
import { shownResult } from "../../state/preview.js";
import { modelFor } from "../../state/providers.js";
import { handOver, sendBack } from "../../state/request.js";
import { makerOf } from "../../state/turns.js";
import { Notice } from "../kit/notice.js";

/** What the user should know before deciding. */
export function Warnings({ run }: { run: Run }): VNode | null {
  const setAside = run.setAside ? (
    <Notice tone="idle" message={SET_ASIDE} files={setAsideFiles(run)} />
  ) : null;
  if (!isOpen(run.status)) return setAside;
  const { error, conflicts, confinement, status } = run;
  const result = shownResult(run);
  const [ignoredChanges, unresolved] = [result && leftBehind(result), result?.unresolved];
  return (
    <>
      {/* A refused Apply is shown in the footer, beside the form. */}
      {error && status !== "apply-error" && (
        <Notice tone="failed" message={causeOf(run, error)} files={conflicts} remedies={remediesFor(run)} />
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
          message="Git ignores or refuses these files, so Apply will not bring their changes."
          files={ignoredChanges}
        />
      ) : null}
      {setAside}
      {confinement === "none" && run.agentId && run.agentId !== DIRECT && (
        <Notice
          tone="idle"
          message="Nothing kept this agent inside its sandbox. `clicksmith doctor` says how to confine it."
        />
      )}
    </>
  );
}

function causeOf(run: Run, error: string): string {
  // `direct` reports a refusal with exit code 1. That prefix would make it read as a crash.
  return withButtons(makerOf(run) === DIRECT ? error.replace(/^[^:]* exited with code 1: /, "") : error);
}

function remediesFor(run: Run): Remedy[] {
  const request = run.turn === 1 ? run.prompt : run.turns.find(({ turn }) => turn === run.turn)?.prompt;
  if (!request) return [];
  if (makerOf(run) !== DIRECT) return [{ label: "Try again", take: () => sendBack(run, request) }];
  // It would refuse the same edit again.
  const model = modelFor(run);
  return model ? [{ label: `Ask ${model.label}`, take: () => handOver(run, request, model) }] : [];
}
