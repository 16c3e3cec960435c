// The picture of the viewport, with the marks numbered, that goes with a request.
import type { Image } from "@clicksmith/protocol";
import { computed, signal } from "@preact/signals";
import { page, tellPage } from "../browser/page-channel.js";
import { marks, session } from "./marks.js";
import { stored } from "./stored.js";
import { until } from "./until.js";

/** Send waits no longer than this for the picture, which is usually drawn while the user types. */
const WAIT_MS = 1500;

export const sendsOverview = stored("sendsOverview", "project", true);

/** Names the current set of marks. A picture of any other set is out of date. */
export const marksKey = computed(() =>
  marks.value.length > 0 ? [session.value?.id, ...marks.value.map(({ id }) => id)].join() : undefined,
);
const latest = signal<{ request: number; key: string; isAnswered?: boolean; image?: Image }>();

export const overview = computed(() =>
  latest.value?.key === marksKey.value ? latest.value?.image : undefined,
);

export function requestOverview(): void {
  const key = marksKey.value;
  if (!key || key === latest.value?.key || !page.value.open) return;
  latest.value = { request: (latest.value?.request ?? 0) + 1, key };
  tellPage({ type: "take-overview", request: latest.value.request });
}

export function receiveOverview(request: number, image: Image | undefined): void {
  if (latest.value?.request === request && !latest.value.isAnswered)
    latest.value = { ...latest.value, isAnswered: true, image };
}

export async function overviewToSend(): Promise<Image[]> {
  if (!sendsOverview.value) return [];
  requestOverview();
  await until(
    () => !latest.value || latest.value.isAnswered === true || latest.value.key !== marksKey.value,
    WAIT_MS,
  );
  return overview.value ? [overview.value] : [];
}
