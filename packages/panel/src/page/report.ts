import { effect } from "@preact/signals";
import { tellPage } from "../browser/page-channel.js";
import { marks } from "../state/marks.js";
import { comparedRun, pendingSide, shownResult, side } from "../state/preview.js";

/** Keeps the page's badges and its Before/After control up to date. */
export function reportToPage(): void {
  effect(() => {
    const shown = marks.value.map(({ id, locator, fallbacks, route, stale }) => ({
      id,
      locator,
      fallbacks,
      route,
      stale,
    }));
    tellPage({ type: "marks", marks: shown });
  });
  effect(() => {
    const turn = comparedRun.value && shownResult(comparedRun.value)?.turn;
    const preview = turn ? { side: side.value, turn, pending: pendingSide.value !== undefined } : null;
    tellPage({ type: "preview", preview });
  });
}
