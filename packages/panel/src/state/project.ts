import { computed, signal } from "@preact/signals";
import { host } from "../browser/host.js";
import { project } from "../daemon/connection.js";

export const projectName = computed(() => project.value?.split(/[/\\]/).at(-1) ?? "");

const justConfirmed = signal<string>();

/** It is asked in each tab, because different projects reuse a port. */
export function needsProjectConfirmed(): boolean {
  return (
    host.extension !== undefined && (justConfirmed.value ?? host.extension.confirmedProject) !== project.value
  );
}

export function confirmProject(): void {
  justConfirmed.value = project.value;
  host.extension?.storeConfirmedProject(project.value ?? "");
}
