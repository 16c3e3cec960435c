import { DIRECT, type ProviderInfo, type Run } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { daemon, onEvent, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";
import { chosenModels, chosenProvider } from "./settings.js";

export const providers = signal<ProviderInfo[]>([]);
/** An agent that the user started themselves waits for a request. */
export const isSessionWaiting = signal(false);

/** The user's last choice, else the project's default, else the one that needs no account. */
export const defaultProvider = computed(() => {
  const installed = providers.value.filter((each) => each.installed);
  return (
    installed.find(({ id }) => id === chosenProvider.value) ??
    installed.find((each) => each.default) ??
    installed.find(({ id }) => id === DIRECT)
  );
});

/** The provider to offer for a change that `direct` cannot make: the run's own, if it has one. */
export function modelFor(run: Run | undefined): ProviderInfo | undefined {
  const all = providers.value;
  const candidates = [
    all.find(({ id }) => id === run?.agentId),
    defaultProvider.value,
    all.find((each) => each.default),
    ...all,
  ];
  return candidates.find((each) => each?.installed && each.id !== DIRECT);
}

const loadProviders = oneAtATime(async () => {
  const answer = await daemon().listProviders();
  providers.value = answer.providers;
  isSessionWaiting.value = answer.isSessionWaiting ?? false;
});

/** The user's choice, if the provider still lists it. */
export function modelOf(provider: ProviderInfo | undefined): string | undefined {
  return provider?.models?.find(({ id }) => id === chosenModels.value[provider.id])?.id;
}

export function labelOf(providerId: string): string {
  return providers.value.find(({ id }) => id === providerId)?.label ?? providerId;
}

onOnline(loadProviders);
// A provider's models are known only once one of its agents has started, as one does while the user types.
onEvent(({ type }) => void (type === "providers-changed" && loadProviders()));
