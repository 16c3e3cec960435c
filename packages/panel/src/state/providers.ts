import { DIRECT, type ProviderInfo } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { daemon, onEvent, onOnline } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";
import { chosenProvider } from "./settings.js";

export const providers = signal<ProviderInfo[]>([]);

/** The user's last choice, else the project's default, else the one that needs no account. */
export const defaultProvider = computed(() => {
  const installed = providers.value.filter((each) => each.installed);
  return (
    installed.find(({ id }) => id === chosenProvider.value) ??
    installed.find((each) => each.default) ??
    installed.find(({ id }) => id === DIRECT)
  );
});

/** The provider to offer for a change that `direct` cannot make. */
export const modelProvider = computed(() =>
  [defaultProvider.value, providers.value.find((each) => each.default), ...providers.value].find(
    (each) => each?.installed && each.id !== DIRECT,
  ),
);

const loadProviders = oneAtATime(async () => {
  providers.value = (await daemon().listProviders()).providers;
});

export function labelOf(providerId: string): string {
  return providers.value.find(({ id }) => id === providerId)?.label ?? providerId;
}

onOnline(loadProviders);
// A provider's models are known only once one of its agents has started, as one does while the user types.
onEvent(({ type }) => void (type === "providers-changed" && loadProviders()));
