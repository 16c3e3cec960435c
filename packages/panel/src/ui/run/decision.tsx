import type { Kept, Run } from "@clicksmith/protocol";
import { Check, Eye } from "lucide-preact";
import type { VNode } from "preact";
import { host } from "../../browser/host.js";
import { canPreview } from "../../state/app-server.js";
import {
  apply,
  applyModeOf,
  branchNameOf,
  commitMessageOf,
  discard,
  refusalOf,
  setBranchName,
  setCommitMessage,
} from "../../state/apply.js";
import { busy } from "../../state/failure.js";
import { allowPreview, awaitsFirstPreview } from "../../state/first-preview.js";
import { keepsNothing, keptOf } from "../../state/kept.js";
import {
  comparedRun,
  flip,
  pendingSide,
  preview,
  previewProblem,
  shownResult,
  showSide,
  showTurn,
  side,
} from "../../state/preview.js";
import { type ApplyAs, allowsPreview, applyAs } from "../../state/settings.js";
import { type Option, Segments, Select } from "../kit/controls.js";
import { Notice } from "../kit/notice.js";
import { AskConsent } from "./ask-consent.js";

const SIDES: Option<"before" | "after">[] = [
  { id: "before", label: "Before" },
  { id: "after", label: "After" },
];
const APPLY_MODES: Option<ApplyAs>[] = [
  { id: "commit", label: "Commit" },
  { id: "branch", label: "New branch" },
  { id: "files", label: "Files only" },
];

/** The controls to preview a result, and to apply or discard it. */
export function Decision({ run }: { run: Run }): VNode {
  const result = shownResult(run);
  const hasChanges = result !== undefined && result.files.length > 0;
  const isBusy = busy.value || run.status === "applying";
  const mode = applyModeOf(run);
  const message = commitMessageOf(run);
  const commit = mode !== "files";
  const refusal = refusalOf(run);
  const kept = keptOf(run, result?.turn);
  const canShow = hasChanges && run.imported?.isAllowed !== false;
  const turns = run.turns.map(({ turn, imported }) => ({
    id: String(turn),
    label: imported ? "As imported" : `Turn ${turn}`,
  }));

  return (
    <>
      {refusal && <Notice {...refusal} />}
      <AskConsent run={run} />
      {canShow && <PreviewNote run={run} />}
      {kept && <small>{describeChoice(run, kept)}</small>}
      {hasChanges && (
        <div class="row apply-mode">
          <Select
            label="Apply as"
            value={mode}
            options={APPLY_MODES}
            onChange={(next) => (applyAs.value = next)}
          />
          {commit ? (
            <textarea
              aria-label="Commit message"
              rows={1}
              placeholder={kept ? "Made from the kept files’ names" : "Write a commit message"}
              value={message}
              onInput={({ currentTarget }) => setCommitMessage(run, currentTarget.value)}
            />
          ) : (
            <span class="muted cut">Nothing is staged or committed</span>
          )}
        </div>
      )}
      {hasChanges && mode === "branch" && (
        <label class="row apply-mode branch">
          <span class="muted">Branch</span>
          <input
            class="mono"
            spellcheck={false}
            value={branchNameOf(run)}
            onInput={({ currentTarget }) => setBranchName(run, currentTarget.value)}
          />
        </label>
      )}
      <div class="row">
        <div class="row tools grow" aria-busy={pendingSide.value !== undefined}>
          {canShow && <PreviewControl run={run} />}
          {turns.length > 1 && (
            <Select
              label="Turn"
              value={String(result?.turn)}
              options={turns}
              onChange={(turn) => showTurn(run, Number(turn))}
            />
          )}
        </div>
        <button type="button" class="button" disabled={isBusy} onClick={() => void discard(run)}>
          Discard
        </button>
        {hasChanges && (
          <button
            type="button"
            class="button primary"
            disabled={isBusy || keepsNothing(kept) || (commit && !kept && !message.trim())}
            onClick={() => void apply(run)}
          >
            {turns.length === 1 && <Check />}
            Apply
          </button>
        )}
      </div>
    </>
  );
}

function describeChoice({ checks = [] }: Run, kept: Kept): string {
  if (keepsNothing(kept)) return "Everything is dropped, so there is nothing to apply.";
  return `Apply brings only what is kept.${checks.length > 0 ? " The checks ran on all of it." : ""}`;
}

function PreviewControl({ run }: { run: Run }): VNode | null {
  if (comparedRun.value?.runId === run.runId)
    return <Segments label="Preview" value={side.value} options={SIDES} onChange={flip} />;
  if (!canPreview.value || !(allowsPreview.value || run.imported) || run.isolation === "inplace") return null;
  return (
    <button type="button" class="button" onClick={() => void showSide(run.runId, "after")}>
      <Eye />
      Preview
    </button>
  );
}

function PreviewNote({ run }: { run: Run }): VNode | null {
  const { runId, isolation, needsConsent } = run;
  if (previewProblem.value?.runId === runId) {
    if (needsConsent) return null;
    return (
      <Notice
        tone="waiting"
        message={previewProblem.value.message}
        onDismiss={() => (previewProblem.value = undefined)}
      />
    );
  }
  if (pendingSide.value === "after") {
    return (
      <small class="late">
        Getting the preview ready. A second dev server may have to start, and the page may reload once.
      </small>
    );
  }
  if (preview.value && preview.value.runId !== runId)
    return <Notice tone="waiting" message="The app shows another run's preview, and not this change." />;
  if (preview.value?.kind === "server") return <small>{preview.value.reason}</small>;
  if (!canPreview.value && isolation !== "inplace")
    return (
      <small>
        To preview a change in your app, start the app with <code>clicksmith dev</code>.
      </small>
    );
  if (needsConsent || !awaitsFirstPreview(run)) return null;
  return (
    <div class="row consent">
      <p class="grow">
        <span class="strong">See it in {host.appOrigin ? "this page" : "your app"}</span>
        <br />
        <small>The new code will run with your login. Asked once per project.</small>
      </p>
      <button type="button" class="button" onClick={() => allowPreview(runId)}>
        Show preview
      </button>
    </div>
  );
}
