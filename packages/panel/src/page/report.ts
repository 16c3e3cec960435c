import { effect } from "@preact/signals";
import { keepPageTold, page } from "../browser/page-channel.js";
import { marks } from "../state/marks.js";
import { marksKey, requestOverview } from "../state/overview.js";
import { comparedRun, pendingSide, shownResult, side } from "../state/preview.js";
import { takesImages } from "../state/recipient.js";
import { tunedMark, tuning } from "../state/tune/tuned.js";
import { unsavedCount } from "../state/unsaved-marks.js";
import { flippable } from "../state/variants.js";
import { feedNoteFrames, notesToShow } from "./note-frames.js";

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
    notes: notesToShow(),
  }));
  feedNoteFrames();
  keepPageTold(() => ({ type: "tune", tuning: tuning.value }));
  keepPageTold(() => {
    const turn = comparedRun.value && shownResult(comparedRun.value)?.turn;
    const [pending, variants] = [pendingSide.value !== undefined, flippable.value.length || undefined];
    return { type: "preview", preview: turn ? { side: side.value, turn, pending, variants } : null };
  });
  effect(() => {
    if (!marksKey.value || !takesImages.value || unsavedCount.value > 0 || page.value.picking)
      return undefined;
    // It would show a trial, and drawing it would hold up the next one.
    if (tunedMark.value) return undefined;
    const timer = setTimeout(requestOverview, OVERVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
