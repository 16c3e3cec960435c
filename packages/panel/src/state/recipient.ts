// Who gets the draft: which run, provider and model.
import { DIRECT } from "@clicksmith/protocol";
import { computed } from "@preact/signals";
import { isDirectDraft } from "./draft.js";
import { defaultProvider, modelOf, providers } from "./providers.js";
import { viewedRun } from "./runs.js";
import { includeUncommitted } from "./settings.js";

/** The run that the draft follows up, if it does not start a new one. */
export const continuedRun = computed(() => {
  const run = viewedRun.value;
  if (!run || run.status === "discarded" || run.status === "reverted") return undefined;
  // An exact edit or an import has no conversation to continue.
  return run.status === "applied" && (isDirectDraft.value || !run.agentId || run.agentId === DIRECT)
    ? undefined
    : run;
});

/** The provider that the draft goes to. */
export const provider = computed(() => {
  const id = isDirectDraft.value ? DIRECT : continuedRun.value?.agentId || defaultProvider.value?.id;
  return providers.value.find((each) => each.id === id);
});

/** A `command` provider, such as `direct`, takes text alone. */
export const takesImages = computed(
  () => provider.value !== undefined && provider.value.driver !== "command",
);

export const execution = computed(() => ({
  agentId: provider.value?.id,
  model: modelOf(provider.value),
  includeUncommitted: includeUncommitted.value,
}));
