import { DIRECT, isOpen, isWorking, type Run } from "@clicksmith/protocol";
import { FileDiff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { focusRequests, isDirectDraft } from "../../state/draft.js";
import { busy } from "../../state/failure.js";
import { keptOf } from "../../state/kept.js";
import { marks } from "../../state/marks.js";
import { hasNotes, isPromptANote, makePromptGeneral } from "../../state/notes.js";
import { shownResult } from "../../state/preview.js";
import { providers } from "../../state/providers.js";
import { continuedRun, execution, provider, takesImages } from "../../state/recipient.js";
import { hasRequest, prepare, send } from "../../state/request.js";
import { statusOfRun } from "../../state/run-status.js";
import { chosenModels, chosenProvider, includeUncommitted } from "../../state/settings.js";
import { unsavedCount } from "../../state/unsaved-marks.js";
import { variantsToSend } from "../../state/variants.js";
import { IconButton, Select } from "../kit/controls.js";
import { StopButton } from "../kit/stop-button.js";
import { OverviewToggle } from "./overview-toggle.js";
import { PageErrors } from "./page-errors.js";
import { PromptBox } from "./prompt-box.js";
import { TriesChoice, TriesToggle } from "./tries.js";

/** Writes a new request, or a follow-up to the run on show. */
export function Composer(): VNode {
  const run = continuedRun.value;
  // A snapshot of uncommitted work writes to the repository, which a mere mark must not.
  const isComing = hasRequest.value || (marks.value.length > 0 && !includeUncommitted.value);
  const needsSandbox = (!run || run.status === "applied") && isComing;
  const wanted = needsSandbox && provider.value && JSON.stringify([execution.value, variantsToSend.value]);
  useEffect(() => {
    if (wanted && !busy.peek()) prepare();
  }, [wanted]);

  return (
    <PromptBox
      placeholder={placeholderFor(run)}
      canSend={hasRequest.value && run?.status !== "applying"}
      heading={[<TriesChoice />, <PageErrors />, <NoteTarget />]}
      onSend={send}
    >
      {run && isWorking(run.status) && <StopButton stop={() => daemon().cancel(run.runId)} />}
      {run ? <span class="muted cut follows">{followUpLabel(run)}</span> : <AgentChoice />}
      <TriesToggle />
      {takesImages.value && <OverviewToggle />}
      {includeUncommitted.value && (!run || run.status === "applied") && (
        <IconButton
          icon={FileDiff}
          label="Includes uncommitted changes"
          hint="press to stop"
          aria-pressed
          onClick={() => (includeUncommitted.value = false)}
        />
      )}
    </PromptBox>
  );
}

/** Says whose note the prompt's words are. */
function NoteTarget(): VNode | null {
  if (!isPromptANote.value) return null;
  const makeGeneral = (): void => {
    makePromptGeneral();
    focusRequests.value++;
  };
  return (
    <div class="row note-target">
      <span class="grow">
        Note on {unsavedCount.value > 0 ? "the new mark" : `#${marks.value.at(-1)?.id}`}
      </span>
      <button type="button" class="link" onClick={makeGeneral}>
        Write about all marks
      </button>
    </div>
  );
}

function AgentChoice(): VNode {
  const { id = "", models = [] } = provider.value ?? {};
  const choices = providers.value.map((each) => ({
    id: each.id,
    label: each.installed ? each.label : `${each.label} (not installed)`,
    disabled: !each.installed,
  }));
  const choose = (next: string): void => {
    chosenProvider.value = next;
    isDirectDraft.value = false;
  };
  return (
    <>
      <Select label="Agent" value={id} options={choices} onChange={choose} />
      {models.length > 0 && (
        <Select
          label="Model"
          value={execution.value.model ?? ""}
          // Claude Code lists a default of its own.
          options={[{ id: "", label: "Default model" }, ...models.filter((each) => each.id !== "default")]}
          onChange={(model) => (chosenModels.value = { ...chosenModels.value, [id]: model })}
        />
      )}
    </>
  );
}

function placeholderFor(run: Run | undefined): string {
  if (provider.value?.id === DIRECT)
    return `Edit a mark's fields, or type: text #${marks.value.at(-1)?.id ?? 1} New words`;
  if (isPromptANote.value) return "What should change here?";
  if (hasNotes.value) return "Anything else? Enter sends the notes.";
  if (!run) return "What should change?";
  if (isWorking(run.status)) return "Queue the next request…";
  return run.status === "applied" ? "What next?" : "Ask for another change…";
}

function followUpLabel(run: Run): string {
  if (isWorking(run.status)) {
    const { label, tone } = statusOfRun(run);
    return tone === "waiting" ? "Waiting for your answer" : `${label}…`;
  }
  if (isDirectDraft.value && run.agentId !== DIRECT) return "Exact edit, with no model";
  const shown = shownResult(run);
  const goesBack = isOpen(run.status) && shown !== run.turns.at(-1);
  if (isOpen(run.status) && keptOf(run, shown?.turn)) return "Follow-up from what is kept";
  return goesBack ? `Follow-up from turn ${shown?.turn}` : "Follow-up";
}
