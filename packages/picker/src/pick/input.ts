import type { Picked } from "../page/region.js";
import { isInField } from "../page/text.js";
import { isElement, isPickerEvent } from "../page/tree.js";
import { trackCandidate } from "./candidate.js";

export interface InputActions {
  point: (picked: Picked | undefined) => void;
  /** `more` is true while Shift is held. */
  mark(picked: Picked, options: { more: boolean }): void;
  togglePicking(): void;
  toggleFreeze(): void;
  isFrozen(): boolean;
  /** Called as the pointer moves, with whether Alt is held. */
  setAltHeld(held: boolean): void;
  /** The user pressed the pointer in the app, and not to mark something. */
  pressApp(): void;
  /** Returns false when there is no preview, and then the keys are the app's. */
  flip(): boolean;
  /** From 0. Returns false when the preview has no such variant. */
  showVariant(index: number): boolean;
  /** A double click, which counts only on an element that is marked. */
  editText(element: Element): void;
  /** Returns true if the press was in text that is being edited. */
  placeCaret(event: MouseEvent): boolean;
}

export interface PickerInput {
  listen(view: Window): void;
  setPicking(picking: boolean): void;
  releaseAlt(): void;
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

/** Handles pointer and key events before the app gets them. */
export function startInput(signal: AbortSignal, actions: InputActions): PickerInput {
  const candidate = trackCandidate(actions.point);
  const options = { capture: true, signal };
  let picking = false;
  /** True while the current press is the picker's. All of its events are kept from the app. */
  let pressed = false;
  /** True if that press marks an element. */
  let marks = false;
  /** True from that press's start until the button is released. */
  let isDown = false;
  /** What the last such press marked. */
  let marked: Element | undefined;

  function onHover(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === "pointermove" || event.type === "pointerover") {
      // The launcher, the panel and the badges work as usual while picking.
      const overPicker = isPickerEvent(event);
      if (!overPicker) candidate.follow(event as PointerEvent);
      // Alt counts only once the pointer moves, because the key alone also starts Alt+Tab and the browser's menu.
      const { altKey, buttons } = event as PointerEvent;
      if (buttons === 0) isDown = false;
      const holdsAlt = isDown || (altKey && buttons === 0);
      actions.setAltHeld(holdsAlt);
      if (!overPicker && (picking || holdsAlt)) candidate.start();
      else candidate.stop();
    }
    // What the app shows on hover stays as it is.
    if (candidate.isOn() || (actions.isFrozen() && !isPickerEvent(event))) event.stopImmediatePropagation();
  }

  function onPress(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === "pointerdown") onPointerDown(event as PointerEvent);
    const [target] = event.composedPath();
    const element = marks ? marked : target;
    if (event.type === "dblclick" && isElement(element)) actions.editText(element);
    if (!pressed) return;
    event.stopImmediatePropagation();
    // Cancelling a touch's start would stop the page from scrolling.
    if (event.type !== "pointerdown" && event.type !== "touchstart") event.preventDefault();
    // A disabled control gets pointer events, but never a click.
    if (event.type === "pointerup" && marks) {
      isDown = false;
      marked = mark(event as PointerEvent);
    }
  }

  function onPointerDown(event: PointerEvent): void {
    const isInApp = !isPickerEvent(event);
    const isPrimary = event.button === 0 && isInApp;
    marks = isDown = isPrimary && (picking || event.altKey);
    pressed = marks || (isPrimary && actions.placeCaret(event));
    if (!pressed && isInApp) actions.pressApp();
    if (!marks) return;
    candidate.follow(event);
    candidate.start();
    // A finger's drag scrolls the page.
    if (event.pointerType !== "touch") candidate.dragFrom(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Shift may go down during a drag, and a held Alt repeats on Windows.
    if (event.key !== "Shift" && event.key !== "Alt") {
      pressed = isDown = false;
      candidate.dragFrom(undefined);
    }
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
    else if (picking && event.code === "KeyF" && !event.ctrlKey && !event.metaKey) {
      if (!event.repeat) actions.toggleFreeze();
    } else if (candidate.isOn() && event.key === "Enter") mark(event);
    else if ((picking || candidate.isOn()) && event.key.startsWith("Arrow")) {
      candidate.start();
      candidate.step(event.key);
    } else return !picking && showVariant(event);
    return true;
  }

  function showVariant(event: KeyboardEvent): boolean {
    const [target] = event.composedPath();
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const isTyped = isElement(target) && isInField(target);
    if (!digit || isTyped || event.altKey || event.ctrlKey || event.metaKey) return false;
    return actions.showVariant(Number(digit) - 1);
  }

  /** Gives the element, if the whole of one was marked. */
  function mark({ shiftKey }: PointerEvent | KeyboardEvent): Element | undefined {
    const picked = candidate.picked();
    candidate.dragFrom(undefined);
    if (!(picking && shiftKey)) candidate.stop();
    actions.setAltHeld(false);
    if (picked) actions.mark(picked, { more: shiftKey });
    return picked?.region ? undefined : picked?.element;
  }

  function releaseAlt(): void {
    // A drag goes on without Alt.
    if (isDown) return;
    actions.setAltHeld(false);
    if (!picking) candidate.stop();
  }

  function onRelease(event: Event): void {
    // An element's blur says nothing about Alt.
    const isRelease = event.type === "keyup" ? !(event as KeyboardEvent).altKey : !isElement(event.target);
    if (isRelease) releaseAlt();
  }

  signal.addEventListener("abort", () => candidate.stop());
  return {
    releaseAlt,
    listen(view) {
      for (const type of HOVER_EVENTS) view.addEventListener(type, onHover, options);
      for (const type of PRESS_EVENTS) view.addEventListener(type, onPress, options);
      for (const type of ["keyup", "blur"]) view.addEventListener(type, onRelease, options);
      view.addEventListener("keydown", onKeyDown, options);
    },
    setPicking(value) {
      if (value === picking) return;
      picking = value;
      if (picking) candidate.start();
      else candidate.stop();
    },
  };
}
