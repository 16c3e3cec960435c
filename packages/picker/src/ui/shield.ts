export interface Shield {
  /** In place of `addEventListener`, since the shield stops these events before they reach the element. */
  on<Type extends (typeof SHIELDED_EVENTS)[number]>(
    element: Element,
    type: Type,
    handler: (event: HTMLElementEventMap[Type]) => void,
  ): void;
  /** Moves the focus into the picker, and hides the blur events from the app. */
  moveFocus(move: () => void): void;
}

const SHIELDED_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "mousedown",
  "mouseup",
  "click",
  "touchstart",
  "touchend",
  "keydown",
  "keypress",
  "keyup",
  "beforeinput",
  "input",
  "paste",
  "compositionstart",
  "compositionend",
  "focus",
  "focusin",
] as const;

/**
 * Hides the use of the picker from the app, whose dialogs and menus would close on a click outside them,
 * or take back the focus. It listens where every event starts: on the window, while capturing.
 */
export function createShield(host: HTMLElement, signal: AbortSignal): Shield {
  const handlers = new WeakMap<EventTarget, Record<string, (event: never) => void>>();
  const options = { capture: true, signal };
  let movingFocus = false;
  /** A button or a key is down in the app, so a blur is the app's own. */
  let pressing = false;

  for (const type of SHIELDED_EVENTS) {
    addEventListener(
      type,
      (event) => {
        const path = event.composedPath();
        if (!path.includes(host)) return;
        event.stopImmediatePropagation();
        // The app's field keeps the focus, and with it any list that it has open.
        if (type === "mousedown") event.preventDefault();
        for (const node of path) handlers.get(node)?.[type]?.(event as never);
      },
      options,
    );
  }

  for (const type of ["mousedown", "keydown", "mouseup", "keyup"]) {
    addEventListener(type, () => (pressing = type.endsWith("down")), options);
  }
  for (const type of ["blur", "focusout"] as const) addEventListener(type, onBlur, options);

  function onBlur(event: FocusEvent): void {
    const { type, bubbles, relatedTarget, isTrusted } = event;
    const path = event.composedPath();
    const hasFocus = (): boolean => Boolean(host.shadowRoot?.activeElement);
    if (path[0] === window) pressing = false;
    if (movingFocus || relatedTarget === host || path.includes(host) || hasFocus()) {
      event.stopImmediatePropagation();
    } else if (isTrusted && !relatedTarget && !pressing && host.shadowRoot?.querySelector(".panel.shown")) {
      // The new focus is not known yet. Hold the event back, and replay it unless the panel's frame got the focus.
      event.stopImmediatePropagation();
      setTimeout(
        () => hasFocus() || path[0]?.dispatchEvent(new FocusEvent(type, { bubbles, composed: true })),
      );
    }
  }

  return {
    on(element, type, handler) {
      handlers.set(element, { ...handlers.get(element), [type]: handler });
    },
    moveFocus(move) {
      const wasMoving = movingFocus;
      movingFocus = true;
      move();
      movingFocus = wasMoving;
    },
  };
}
