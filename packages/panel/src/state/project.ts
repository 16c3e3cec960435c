import { computed } from "@preact/signals";
import { host } from "../browser/host.js";
import { project } from "../daemon/connection.js";
import { stored } from "./stored.js";

export const projectName = computed(() => project.value?.split(/[/\\]/).at(-1) ?? "");

/** Asked in each tab, because different projects reuse a port. */
export const projectConfirmed = stored("projectConfirmed", "tab", false);

export function needsProjectConfirmed(): boolean {
  return host.namesProject === true && !projectConfirmed.value;
}
