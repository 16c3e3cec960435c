import type { Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { attemptOnce } from "../../state/failure.js";
import { previewProblem, showSide } from "../../state/preview.js";
import { Notice } from "../kit/notice.js";
import { AskToRunImport } from "./imported.js";

const RISK = "would run this code with your rights, since nothing confines them on this machine.";

/** Asks before an agent's code runs outside the browser. */
export function AskConsent({ run }: { run: Run }): VNode | null {
  const { runId, needsConsent, imported } = run;
  if (imported?.isAllowed === false) return <AskToRunImport run={run} imported={imported} />;
  if (!needsConsent) return null;
  const { turn, files } = needsConsent;
  const allow = async (): Promise<void> => {
    await daemon().giveConsent({ runId, turn });
    if (previewProblem.value?.runId === runId) void showSide(runId, "after");
  };
  const reason =
    files.length > 0 ? "Read its edits to these files first:" : "You are asked once for this project.";
  return (
    <Notice
      tone="waiting"
      message={`Checks and preview servers ${RISK} ${reason}`}
      files={files}
      remedies={[{ label: "Allow", take: () => attemptOnce(allow) }]}
    />
  );
}
