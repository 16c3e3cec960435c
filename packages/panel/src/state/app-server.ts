import { computed, signal } from "@preact/signals";
import { host } from "../browser/host.js";
import { daemon, onEvent, onOnline, project } from "../daemon/connection.js";
import { oneAtATime } from "./one-at-a-time.js";

const appUrl = signal<string>();

/** A preview needs a server that `clicksmith dev` runs. The dashboard and the extension may have none. */
export const canPreview = computed(() => appUrl.value !== undefined || isServedByDev());

const loadAppUrl = oneAtATime(async () => {
  if (!isServedByDev()) appUrl.value = (await daemon().health()).appUrl;
});

function isServedByDev(): boolean {
  return host.appOrigin !== undefined && !host.extension;
}

onOnline(loadAppUrl);
onEvent(({ type }) => void ((type === "agent-started" || type === "preview-changed") && loadAppUrl()));
addEventListener("focus", () => void (project.value !== undefined && loadAppUrl()));
