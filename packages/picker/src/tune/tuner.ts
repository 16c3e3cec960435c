import type { PageMessage, PickerConfig, Tuning } from "@clicksmith/protocol";
import { oncePerFrame } from "../page/once-per-frame.js";
import { h } from "../ui/dom.js";
import type { Host } from "../ui/host.js";
import { drawCaret, offsetAt } from "./caret.js";
import { fingerprintOf, inspect } from "./inspect.js";
import { type ShownTrial, showTrial } from "./trial.js";

export interface Tuner {
  show(tuning: Tuning | null): void;
  /** Moves the caret to a press in the text that is being edited. False for any other press. */
  placeCaret(event: MouseEvent): boolean;
}

interface TunerOptions {
  host: Host;
  config: PickerConfig;
  elementOf: (id: number) => Element | undefined;
  send: (message: PageMessage) => void;
}

/** No event says that a style has changed, so the element is looked at this often. */
const WATCH_MS = 100;

/** Shows the panel's edits on the element that is being tuned, and tells the panel how it is without them. */
export function createTuner({ host, config, elementOf, send }: TunerOptions, signal: AbortSignal): Tuner {
  const probe = host.layer.appendChild(h("div", { hidden: "" }));
  const caret = host.layer.appendChild(h("div", {}));
  const redrawCaret = oncePerFrame(() => drawCaret(caret, shown?.nodes ?? [], tuning?.selection));
  let tuning: Tuning | null = null;
  let element: Element | undefined;
  let shown: ShownTrial | undefined;
  let [fingerprint, isInspecting]: [string | undefined, boolean] = [undefined, false];
  let timer: number | undefined;

  /** `meanwhile` sees the element as its source has it. The browser paints nothing in between. */
  function redraw(meanwhile?: () => void): void {
    shown?.lift();
    if (!element?.isConnected) element = tuning ? elementOf(tuning.id) : undefined;
    meanwhile?.();
    shown = element && tuning ? showTrial(element, tuning.trial) : undefined;
    redrawCaret();
  }

  function report(): void {
    const next = element ? fingerprintOf(element) : "";
    if (!tuning || isInspecting || next === fingerprint) return;
    fingerprint = next;
    const { id } = tuning;
    if (!element) return send({ type: "inspected", id });
    isInspecting = true;
    inspect(element, probe, config)
      .then((inspection) => send({ type: "inspected", id, inspection }))
      .catch((error: unknown) => {
        send({ type: "inspected", id });
        console.error("ClickSmith could not inspect", element, error);
      })
      .finally(() => (isInspecting = false));
  }

  function show(next: Tuning | null): void {
    const isOther = next?.id !== tuning?.id;
    tuning = next;
    if (isOther) [element, fingerprint] = [undefined, undefined];
    // Each change puts the next look off, so that none holds up a held key's steps.
    clearInterval(timer);
    if (next) timer = setInterval(() => redraw(report), WATCH_MS);
    redraw(isOther ? report : undefined);
  }

  addEventListener("scroll", redrawCaret, { capture: true, passive: true, signal });
  signal.addEventListener("abort", () => show(null));
  return {
    show,
    placeCaret(event) {
      if (!tuning?.selection || !element || !shown || !event.composedPath().includes(element)) return false;
      send({ type: "caret", at: offsetAt(shown.nodes, event) });
      return true;
    },
  };
}
