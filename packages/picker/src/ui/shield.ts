type Handler = (event: PointerEvent) => void;

export interface Shield {
  /** In place of `addEventListener`, since the shield stops these events before they reach the element. */
  on(element: Element, type: "click" | "pointerdown" | "pointermove", handler: Handler): void;
  /** Moves the focus into the picker without the app hearing that it left. */
  moveFocus(move: () => void): void;
}

const POINTER_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "mousedown",
  "mouseup",
  "click",
  "touchstart",
  "touchend",
];
const OTHER_EVENTS = ["keydown", "keyup", "focus", "focusin"];

/**
 * Hides the use of the picker from the app, whose dialogs and menus would close on a click outside them,
 * or take back the focus. It listens where every event starts: on the window, while capturing.
 */
export function createShield(host: HTMLElement, signal: AbortSignal): Shield {
  const handlers = new WeakMap<EventTarget, Record<string, Handler>>();
  const options = { capture: true, signal };
  let movingFocus = false;

  for (const type of [...POINTER_EVENTS, ...OTHER_EVENTS]) {
    addEventListener(
      type,
      (event) => {
        const path = event.composedPath();
        if (!path.includes(host)) return;
        event.stopImmediatePropagation();
        // The app's field keeps the focus, and with it any list that it has open.
        if (type === "mousedown") event.preventDefault();
        for (const node of path) handlers.get(node)?.[type]?.(event as PointerEvent);
      },
      options,
    );
  }

  for (const type of ["blur", "focusout"] as const) {
    addEventListener(
      type,
      (event) => {
        // A click in the frame gives no `relatedTarget`.
        const toPicker =
          movingFocus ||
          event.relatedTarget === host ||
          host.matches(":hover") ||
          host.shadowRoot?.activeElement;
        if (toPicker || event.composedPath().includes(host)) event.stopImmediatePropagation();
      },
      options,
    );
  }

  return {
    on(element, type, handler) {
      handlers.set(element, { ...handlers.get(element), [type]: handler });
    },
    moveFocus(move) {
      movingFocus = true;
      move();
      movingFocus = false;
    },
  };
}
