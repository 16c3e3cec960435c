import type { Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { attemptOnce } from "../../state/failure.js";
import { allowPreview, awaitsFirstPreview } from "../../state/first-preview.js";
import { previewProblem } from "../../state/preview.js";
import { Notice } from "../kit/notice.js";
import { AskToRunImport } from "./imported.js";

const RISK = "would run this code with your rights, since nothing confines them on this machine.";

/** Asks before an agent's code runs outside the browser. A project's first preview is part of the same question. */
export function AskConsent({ run }: { run: Run }): VNode | null {
  const { runId, needsConsent, imported } = run;
  if (imported?.isAllowed === false) return <AskToRunImport run={run} imported={imported} />;
  if (!needsConsent) return null;
  const { turn, files } = needsConsent;
  const [isFirst, wasRefused] = [awaitsFirstPreview(run), previewProblem.value?.runId === runId];
  const allow = (): Promise<void> =>
    attemptOnce(async () => {
      await daemon().giveConsent({ runId, turn });
      if (isFirst || wasRefused) allowPreview(runId);
    });
  const message = [
    wasRefused && "This preview needs a second dev server.",
    `Checks and preview servers ${RISK}`,
    isFirst && "A preview also runs it with your login.",
    files.length > 0 ? "Read its edits to these files first:" : "You are asked once for this project.",
  ];
  const remedies = isFirst
    ? [
        { label: "Allow and preview", take: allow },
        { label: "Only preview", take: () => allowPreview(runId) },
      ]
    : [{ label: "Allow", take: allow }];
  return (
    <Notice tone="waiting" message={message.filter(Boolean).join(" ")} files={files} remedies={remedies} />
  );
}
