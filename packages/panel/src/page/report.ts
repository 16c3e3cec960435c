import { effect } from "@preact/signals";
import { keepPageTold, page } from "../browser/page-channel.js";
import { marks } from "../state/marks.js";
import { marksKey, requestOverview } from "../state/overview.js";
import { comparedRun, pendingSide, shownResult, side } from "../state/preview.js";
import { takesImages } from "../state/recipient.js";
import { unsavedCount } from "../state/unsaved-marks.js";

/** The user may be about to mark something else. */
const OVERVIEW_DELAY_MS = 400;

/** Keeps the page's badges, its Before/After control and the picture of its marks up to date. */
export function reportToPage(): void {
  keepPageTold(() => ({
    type: "marks",
    marks: marks.value.map(({ id, locator, fallbacks, route, stale, region }) => ({
      id,
      locator,
      fallbacks,
      route,
      stale,
      region,
    })),
  }));
  keepPageTold(() => {
    const turn = comparedRun.value && shownResult(comparedRun.value)?.turn;
    const preview = turn ? { side: side.value, turn, pending: pendingSide.value !== undefined } : null;
    return { type: "preview", preview };
  });
  effect(() => {
    if (!marksKey.value || !takesImages.value || unsavedCount.value > 0 || page.value.picking)
      return undefined;
    const timer = setTimeout(requestOverview, OVERVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
