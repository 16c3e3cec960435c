// Where the inspector goes next. It leaves a mark only when that one's edits are through, which may take seconds
// and a reload. What the user types meanwhile belongs to the next mark.
import { computed } from "@preact/signals";
import { stored } from "../stored.js";
import { unsavedCount } from "../unsaved-marks.js";
import { isHeld } from "./refusals.js";

export interface TuningStop {
  /** A mark's number. There is none while the mark is on its way from the page. */
  to?: number | "done";
  isNew?: boolean;
  wantsText?: boolean;
  text?: string | undefined;
  /** Enter was pressed after the text. */
  isKept?: boolean;
}

export const stops = stored<TuningStop[]>("tuningStops", "tab", []);

/** The element that the user has turned to, while the inspector still shows the last one. */
export const nextStop = computed((): TuningStop | undefined => {
  const last = stops.value.at(-1);
  if (unsavedCount.value > 0) return last && last.to === undefined ? last : {};
  return isHeld.value || last?.to === "done" ? undefined : last;
});

/** A stop at which nothing was typed gives way to a later one. */
export function addStop(stop: TuningStop): void {
  const last = stops.value.at(-1);
  const isSame = last && (last.to === stop.to || (last.to === undefined && stop.to !== "done"));
  const earlier = isSame ? stops.value.slice(0, -1) : stops.value;
  stops.value = [...earlier.filter(({ text }) => text), { ...(isSame && last), ...stop }];
}

export function typeAhead(text: string | undefined): void {
  addStop({ ...nextStop.value, text, isKept: false });
}

export function keepTypedAhead(): void {
  stops.value = stops.value.map((stop) => ({ ...stop, isKept: true }));
}

/** Typed words wait for the user to answer the refusal. */
export function dropEmptyStops(): void {
  stops.value = stops.value.filter(({ text }) => text);
}
