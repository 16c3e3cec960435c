import { h } from "./dom.js";
import type { Host } from "./host.js";

export interface EarlyPrompt {
  field: HTMLTextAreaElement;
  /** Calls back with what was typed, once any IME composition has ended, and then hides the field. */
  handOver(take: (text: string) => void): void;
}

/** A field that takes the user's first keys while the panel is loading. */
export function createEarlyPrompt(host: Host, onEscape: () => void): EarlyPrompt {
  const field = h("textarea", { "aria-label": "Request", placeholder: "What should change?", rows: "1" });
  let isComposing = false;
  let afterComposition: (() => void) | undefined;

  host.on(field, "keydown", (event) => {
    if (event.isComposing) return;
    // Only the panel can send, because any script in the page could fake this field.
    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") onEscape();
  });
  host.on(field, "pointerdown", () => host.moveFocus(() => field.focus()));
  host.on(field, "compositionstart", () => (isComposing = true));
  host.on(field, "compositionend", () => {
    isComposing = false;
    afterComposition?.();
  });

  return {
    field,
    handOver(take) {
      afterComposition = () => {
        afterComposition = undefined;
        take(field.value);
        field.value = "";
        field.hidden = true;
      };
      if (!isComposing) afterComposition();
    },
  };
}
