import type { PageMessage, PickerConfig, Tuning } from "@clicksmith/protocol";
import type { Badges } from "./marks/badges.js";
import type { Tuner } from "./tune/tuner.js";
import type { Host } from "./ui/host.js";

export interface TuningLink extends Tuner {
  /** Asks the panel to edit an element's text, now or once its mark has a number. */
  editText(element: Element): void;
  markTaken(): void;
}

interface TuningOptions {
  host: Host;
  config: PickerConfig;
  badges: Badges;
  send: (message: PageMessage) => void;
}

/** Loads the tuner when the panel first needs it. */
export function createTuningLink({ badges, ...options }: TuningOptions, signal: AbortSignal): TuningLink {
  let tuner: Tuner | undefined;
  let latest: Tuning | null = null;
  let awaited: Element | undefined;

  async function load(): Promise<void> {
    const { createTuner } = await import("./tune/tuner.js");
    tuner ??= createTuner({ ...options, elementOf: badges.elementOf }, signal);
    tuner.show(latest);
  }

  function editText(element: Element): void {
    const id = badges.find({ element });
    awaited = typeof id === "string" ? element : undefined;
    if (typeof id === "number") options.send({ type: "edit-text", id });
  }

  return {
    editText,
    markTaken: () => awaited && editText(awaited),
    placeCaret: (event) => tuner?.placeCaret(event) ?? false,
    show(tuning) {
      latest = tuning;
      if (tuner) tuner.show(tuning);
      else if (tuning) void load();
    },
  };
}
