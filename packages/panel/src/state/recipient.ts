// Who gets the draft: which run, provider and model.
import { DIRECT, isOpen, isWorking } from "@clicksmith/protocol";
import { computed } from "@preact/signals";
import { isDirectDraft } from "./draft.js";
import { defaultProvider, providers } from "./providers.js";
import { viewedRun } from "./runs.js";
import { chosenModels, includeUncommitted } from "./settings.js";

/** The run that the draft follows up, if it does not start a new one. */
export const continuedRun = computed(() => {
  const run = viewedRun.value;
  if (!run || run.status === "discarded" || run.status === "reverted") return undefined;
  // An exact edit has no conversation to continue.
  return run.status === "applied" && (isDirectDraft.value || run.agentId === DIRECT) ? undefined : run;
});

/** The provider that the draft goes to. */
export const provider = computed(() => {
  const id = continuedRun.value?.agentId ?? (isDirectDraft.value ? DIRECT : defaultProvider.value?.id);
  return providers.value.find((each) => each.id === id);
});

/** A `command` provider, such as `direct`, takes text alone. */
export const takesImages = computed(
  () => provider.value !== undefined && provider.value.driver !== "command",
);

/** False during a model's open run, which would read a direct edit as a plain request. */
export const allowsDirectEdits = computed(() => {
  const run = viewedRun.value;
  return !run || run.agentId === DIRECT || !(isOpen(run.status) || isWorking(run.status));
});

export const execution = computed(() => {
  const { id, models } = provider.value ?? {};
  const model = models?.find((each) => each.id === chosenModels.value[id ?? ""])?.id;
  return { agentId: id, model, includeUncommitted: includeUncommitted.value };
});
