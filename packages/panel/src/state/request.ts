import {
  ClickSmithError,
  DIRECT,
  hasCode,
  type Input,
  isOpen,
  isWorking,
  type ProviderInfo,
  type Run,
} from "@clicksmith/protocol";
import { computed } from "@preact/signals";
import { daemon } from "../daemon/connection.js";
import { watchRun } from "./attention.js";
import { isEdits } from "./direct-lines.js";
import { clearDraft, images, isDirectDraft, prompt } from "./draft.js";
import { attempt, attemptOnce, BUTTONS, failure, type Remedy } from "./failure.js";
import { keptOf } from "./kept.js";
import { loadMarks, marks, session } from "./marks.js";
import { navigate } from "./navigate.js";
import { finishNotes, hasNotes, hasUnsavedNotes, isPromptANote } from "./notes.js";
import { overviewToSend } from "./overview.js";
import { clearSentErrors, errorsToSend } from "./page-errors.js";
import { awaitedTurn, endComparison, shownResult } from "./preview.js";
import { modelFor, modelOf } from "./providers.js";
import { continuedRun, execution, provider, takesImages } from "./recipient.js";
import { renumberMarks, withNumbers } from "./renumber.js";
import { loadRun } from "./runs.js";
import { allowsPreview, chosenProvider, includeUncommitted } from "./settings.js";
import { waitForMarks } from "./unsaved-marks.js";
import { listWantsFocus, tries, variantsToSend } from "./variants.js";

export type Quote = NonNullable<Input<"followUp">["quotes"]>[number];

type Turn = Pick<Run, "runId" | "turn">;

interface Draft {
  request: Pick<Input<"run">, "prompt" | "images" | "pageErrors">;
  marked?: Pick<Input<"submit">, "sessionId" | "elementIds"> | undefined;
}

export const hasRequest = computed(() => /\S/.test(prompt.value) || hasNotes.value);

/** Lets the daemon warm a sandbox and the agent while the user types. A failure will show at Send. */
export function prepare(
  wanted: Input<"prepare"> = { execution: execution.value, variants: variantsToSend.value },
): void {
  daemon()
    .prepare(wanted)
    .catch(() => {});
}

export async function send(): Promise<void> {
  if (!hasRequest.value || continuedRun.value?.status === "applying") return;
  if (provider.value?.id === DIRECT && (hasNotes.value || !isEdits(prompt.value))) return refuseFreeText();
  return sendTo(provider.value);
}

function sendTo(recipient: ProviderInfo | undefined): Promise<void> {
  return attemptOnce(
    () => sendDraft(recipient),
    (error) => {
      if (hasCode(error, "SESSION_SUBMITTED", "SESSION_NOT_FOUND")) void loadMarks();
      return needsUncommitted(error) ? [includingUncommitted(send)] : [];
    },
  );
}

export function needsUncommitted(error: unknown): boolean {
  return error instanceof ClickSmithError && error.details.remedies?.includes("include-uncommitted") === true;
}

export function includingUncommitted(retry: () => unknown): Remedy {
  const take = (): unknown => {
    includeUncommitted.value = true;
    return retry();
  };
  return { label: BUTTONS["--include-uncommitted"], take };
}

/** Hands a failure to the run's agent as data, and leaves the draft alone. */
export function sendBack(run: Run, request: string, quotes?: Quote[]): Promise<void> {
  return attemptOnce(() => followUp(run, { prompt: request, quotes }));
}

export function sendQueued({ runId }: Run): Promise<void> {
  return attemptOnce(async () => follow(await daemon().sendQueued(runId)));
}

export function removeQueued({ runId }: Run, requestId: string): Promise<void> {
  return attempt(async () => {
    const { removed } = await daemon().removeQueued(runId, requestId);
    const run = await daemon().getRun(runId);
    await (isWorking(run.status) ? follow(run) : loadRun(runId));
    if (!removed) throw new Error("That request has left the queue already. To end its turn, press Stop.");
  });
}

/** Asks a model for the edits that `direct` refused. The marks of that turn still stand. */
export function handOver(run: Run, edits: string, model: ProviderInfo): Promise<void> {
  const request = { prompt: `Make these edits to the marked elements:\n${edits}`, ...addressedTo(model) };
  return attemptOnce(() => followUp(run, request));
}

/** Refuses free text for `direct` here, because the daemon would do so only after consuming the draft and its marks. */
function refuseFreeText(): void {
  const model = modelFor(continuedRun.value);
  const ask = (): Promise<void> => {
    if (!continuedRun.value) chosenProvider.value = model?.id;
    isDirectDraft.value = false;
    return sendTo(model);
  };
  failure.value = {
    tone: "waiting",
    message: `Direct edit takes only exact edits, such as \`text #1 New words\`. To use your own words, ${model ? "ask" : "install"} an agent.`,
    remedies: model ? [{ label: `Ask ${model.label}`, take: ask }] : [],
  };
}

function addressedTo(recipient: ProviderInfo | undefined): { agentId?: string; model?: string } {
  return { agentId: recipient?.id, model: modelOf(recipient) };
}

/** The draft as the daemon takes it, once its marks and notes are there. Undefined if one of those was refused. */
export async function settleDraft(withOverview: boolean, forRun?: Run): Promise<Draft | undefined> {
  const [typed, isNote] = [prompt.value, isPromptANote.value];
  await waitForMarks();
  await finishNotes();
  if (failure.value) return undefined;
  if (hasUnsavedNotes.value) throw new Error("A note has not reached ClickSmith yet. Send again.");
  const numbers = await renumberMarks(forRun);
  const pictures = [...images.value, ...(withOverview ? await overviewToSend() : [])];
  const request = {
    prompt: isNote ? "" : withNumbers(typed, numbers),
    images: pictures.length > 0 ? pictures : undefined,
    pageErrors: errorsToSend(),
  };
  // By number, so that a mark which the panel has not shown is never sent.
  const elementIds = marks.value.map(({ id }) => id);
  const marked =
    session.value && elementIds.length > 0 ? { sessionId: session.value.id, elementIds } : undefined;
  return { request, marked };
}

/** Clears what was sent, and keeps whatever the user has typed since. */
export async function clearSent({ request, marked }: Draft): Promise<void> {
  if (prompt.value === request.prompt) clearDraft();
  clearSentErrors(request.pageErrors);
  if (marked) await loadMarks();
}

async function sendDraft(recipient: ProviderInfo | undefined): Promise<void> {
  const draft = await settleDraft(takesImages.value, continuedRun.value);
  if (!draft) return;
  const { request, marked } = draft;
  if (continuedRun.value) {
    await followUp(continuedRun.value, { ...request, ...marked, ...addressedTo(recipient) });
  } else {
    const start = { ...request, execution: execution.value, variants: variantsToSend.value };
    const { runId, runIds = [] } = await (marked
      ? daemon().submit({ ...start, ...marked })
      : daemon().run(start));
    tries.value = undefined;
    await Promise.all(runIds.map(loadRun));
    runIds.forEach(watchRun);
    listWantsFocus.value = runIds.length > 0;
    await follow({ runId, turn: 1 });
  }
  await clearSent(draft);
}

export async function followUp(run: Run, request: Omit<Input<"followUp">, "runId">): Promise<Turn> {
  const shown = shownResult(run);
  const fromTurn = isOpen(run.status) && shown !== run.turns.at(-1) ? shown?.turn : undefined;
  const next = await daemon().followUp(run.runId, {
    ...request,
    ...(isOpen(run.status) && keptOf(run, shown?.turn)),
    fromTurn,
    whenBusy: "queue",
    includeUncommitted: includeUncommitted.value || undefined,
  });
  // Tuning shows its own edits unasked. An agent's code needs the user's word.
  if (run.agentId === DIRECT && next.agentId !== DIRECT && !allowsPreview.value) endComparison();
  return follow(next);
}

export async function follow({ runId, turn, queued = [] }: Turn & Pick<Run, "queued">): Promise<Turn> {
  await loadRun(runId);
  navigate({ kind: "run", id: runId });
  watchRun(runId);
  awaitedTurn.value = { runId, turn: turn + queued.length };
  return { runId, turn: turn + queued.length };
}
