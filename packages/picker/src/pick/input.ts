import { isElement, isInPicker } from "../page/tree.js";
import { trackCandidate } from "./candidate.js";

export interface InputActions {
  point: (element: Element | undefined) => void;
  /** `more` is true while Shift is held. */
  mark(element: Element, options: { more: boolean }): void;
  togglePicking(): void;
  /** Returns false when there is no preview, and then the keys are the app's. */
  flip(): boolean;
}

const HOVER_EVENTS = ["over", "out", "enter", "leave", "move"].flatMap((name) => [
  `pointer${name}`,
  `mouse${name}`,
]);
const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "touchstart",
  "pointerup",
  "touchend",
  "mouseup",
  "click",
  "dblclick",
];

/** Handles pointer and key events, in the page and its same-origin frames, before the app gets them. */
export function startInput(
  signal: AbortSignal,
  actions: InputActions,
): { setPicking(picking: boolean): void } {
  const candidate = trackCandidate(actions.point);
  const options = { capture: true, signal };
  let picking = false;
  /** True while the current press marks an element. All of its events are kept from the app. */
  let pressed = false;

  function onHover(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === "pointerover") listenInFrame(event);
    if (event.type === "pointermove" || event.type === "pointerover") {
      const overPicker = isOnControl(event);
      if (!overPicker) candidate.follow(event as PointerEvent);
      // Alt counts only once the pointer moves, because the key alone also starts Alt+Tab and the browser's menu.
      const holdsAlt = (event as PointerEvent).altKey && (pressed || (event as PointerEvent).buttons === 0);
      if (!overPicker && (picking || holdsAlt)) candidate.start();
      else candidate.stop();
    }
    // What the app shows on hover stays as it is.
    if (candidate.isOn()) event.stopImmediatePropagation();
  }

  function onPress(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === "pointerdown") {
      const { button, altKey } = event as PointerEvent;
      pressed = button === 0 && (picking || altKey) && !isOnControl(event);
      if (pressed) {
        candidate.follow(event as PointerEvent);
        candidate.start();
      }
    }
    if (!pressed) return;
    event.stopImmediatePropagation();
    // Cancelling a touch's start would stop the page from scrolling.
    if (event.type !== "pointerdown" && event.type !== "touchstart") event.preventDefault();
    // A disabled control gets pointer events, but never a click.
    if (event.type === "pointerup") mark(event as PointerEvent);
  }

  function onKeyDown(event: KeyboardEvent): void {
    pressed = false;
    if (event.isComposing || !handleKey(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function handleKey(event: KeyboardEvent): boolean {
    // Matched by key position, because the shifted character differs between keyboard layouts.
    if ((event.ctrlKey || event.metaKey) && event.shiftKey && !event.altKey) {
      if (event.code === "Comma") return actions.flip();
      if (event.code !== "Period") return false;
      if (!event.repeat) actions.togglePicking();
    } else if (picking && event.key === "Escape") actions.togglePicking();
    else if (candidate.isOn() && event.key === "Enter") mark(event);
    else if ((picking || candidate.isOn()) && event.key.startsWith("Arrow")) {
      candidate.start();
      candidate.step(event.key);
    } else return false;
    return true;
  }

  function mark({ shiftKey }: PointerEvent | KeyboardEvent): void {
    const element = candidate.target();
    if (!(picking && shiftKey)) candidate.stop();
    if (element) actions.mark(element, { more: shiftKey });
  }

  function onRelease(event: Event): void {
    if (!picking && !(event as KeyboardEvent).altKey) candidate.stop();
  }

  // Adding a listener twice adds it once, so this needs no record of the windows that it has seen.
  function listen(view: Window): void {
    for (const type of HOVER_EVENTS) view.addEventListener(type, onHover, options);
    for (const type of PRESS_EVENTS) view.addEventListener(type, onPress, options);
    for (const type of ["keyup", "blur"]) view.addEventListener(type, onRelease, options);
    view.addEventListener("keydown", onKeyDown, options);
    view.document.addEventListener("load", listenInFrame, options);
    for (const frame of view.document.querySelectorAll("iframe")) listenIn(frame);
  }

  function listenInFrame(event: Event): void {
    const [target] = event.composedPath();
    if (isElement(target) && target.localName === "iframe") listenIn(target as HTMLIFrameElement);
  }

  function listenIn({ contentDocument }: HTMLIFrameElement): void {
    if (contentDocument?.defaultView) listen(contentDocument.defaultView);
  }

  listen(window);
  signal.addEventListener("abort", () => candidate.stop());
  return {
    setPicking(value) {
      if (value === picking) return;
      picking = value;
      if (picking) candidate.start();
      else candidate.stop();
    },
  };
}

/** The launcher, the panel and the badges work as usual while picking. */
function isOnControl(event: Event): boolean {
  const [target] = event.composedPath();
  return isElement(target) && isInPicker(target);
}
