import { changedRoutes } from "@clicksmith/protocol";
import { computed } from "@preact/signals";
import { keepPageTold, tellPage } from "../browser/page-channel.js";
import { changeReport } from "./change-report.js";
import { showSide, side } from "./preview.js";
import { stored } from "./stored.js";

/** With `only`, just that change. It is stored, since going to a change loads the panel again. */
const choice = stored<{ key: string; only?: Record<string, string[]> } | undefined>(
  "outlines",
  "tab",
  undefined,
);

export const showsOutlines = computed(
  () => choice.value !== undefined && choice.value.key === changeReport.value?.key,
);

export function toggleOutlines(): void {
  const { key, report } = changeReport.value ?? {};
  choice.value = key && report && !showsOutlines.value ? { key } : undefined;
}

/** Takes the page to a change in After, and outlines it. */
export async function goToChange(runId: string, route: string, selectors: string[]): Promise<void> {
  choice.value = { key: changeReport.value?.key ?? "", only: { [route]: selectors } };
  await showSide(runId, "after");
  tellPage({ type: "go", route });
}

export function showOutlines(): void {
  let hasTold = false;
  keepPageTold(() => {
    const pages = changeReport.value?.report?.pages;
    // Until there is a report, the page need not load its part of it.
    if (!pages) return hasTold ? { type: "changes", outlined: null } : undefined;
    hasTold = true;
    // The selectors are those of After.
    if (!showsOutlines.value || side.value !== "after") return { type: "changes", outlined: {} };
    const all = changedRoutes(pages).map(({ route, changes }) => [
      route,
      changes.flatMap(({ selectors }) => selectors),
    ]);
    return { type: "changes", outlined: choice.value?.only ?? Object.fromEntries(all) };
  });
}
