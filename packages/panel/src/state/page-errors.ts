// The errors of the user's page. Any script there can forge them, so only what the user has attached is sent.
import { DIRECT, type RecentError } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { provider } from "./recipient.js";
import { stored } from "./stored.js";

/** As the page last listed them. `at` is when each last happened. */
export const recentErrors = signal<(RecentError & { at: number })[]>([]);
/** A copy, so that nothing the page says later changes what the user has read. */
export const attachedErrors = stored<RecentError[]>("attachedErrors", "tab", []);
/** What happened up to then has been sent, and is on offer again only if it recurs. */
const sentUpTo = signal(0);
let attachedUpTo = 0;

export const offeredErrors = computed(() => recentErrors.value.filter(({ at }) => at > sentUpTo.value));

/** `direct` has no model to read them. */
export const takesErrors = computed(() => provider.value?.id !== DIRECT);

export function attachErrors(): void {
  attachedUpTo = Math.max(...offeredErrors.value.map(({ at }) => at));
  attachedErrors.value = offeredErrors.value.map(({ at: _, ...error }) => error);
}

export function errorsToSend(): RecentError[] | undefined {
  return takesErrors.value && attachedErrors.value.length > 0 ? attachedErrors.value : undefined;
}

export function clearSentErrors(sent: RecentError[] | undefined): void {
  if (sent !== attachedErrors.value) return;
  attachedErrors.value = [];
  sentUpTo.value = attachedUpTo;
}
