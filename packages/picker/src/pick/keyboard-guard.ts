import { isElement, isPickerEvent } from "../page/tree.js";

export interface KeyboardGuardOptions {
  /** Who has the keyboard. While it is the picker or the panel, no key reaches the app. */
  owner(): "app" | "picker" | "panel";
  focusPanel(): void;
  closePanel(): void;
}

const KEY_EVENTS = ["keydown", "keypress", "keyup"];
const EDIT_EVENTS = ["beforeinput", "paste", "cut"];
/** Function keys and scrolling keys keep their effect in the browser. */
const BROWSER_KEY = /^(?:F\d+|Page(?:Up|Down))$/;

/**
 * Returns a function that guards one of the page's windows. Without it a menu that focuses the item under the
 * pointer would get what the user types for the panel, and Enter would run that item.
 */
export function createKeyboardGuard(
  signal: AbortSignal,
  guard: KeyboardGuardOptions,
): (view: Window) => void {
  const options = { capture: true, signal };

  function onKey(event: Event): void {
    if (guard.owner() === "app" || !event.isTrusted || isPickerEvent(event)) return;
    event.stopImmediatePropagation();
    if (!KEY_EVENTS.includes(event.type) || !isForBrowser(event as KeyboardEvent)) event.preventDefault();
    if (event.type !== "keydown" || guard.owner() !== "panel") return;
    if ((event as KeyboardEvent).key === "Escape") guard.closePanel();
    else guard.focusPanel();
  }

  function onFocus(event: Event): void {
    if (guard.owner() !== "panel" || !isElement(event.target) || isPickerEvent(event)) return;
    event.stopImmediatePropagation();
    guard.focusPanel();
  }

  return (view) => {
    for (const type of [...KEY_EVENTS, ...EDIT_EVENTS]) view.addEventListener(type, onKey, options);
    // No `focusin` follows once the focus has moved on.
    view.addEventListener("focus", onFocus, options);
  };
}

function isForBrowser({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  // Ctrl+Enter follows a focused link.
  return BROWSER_KEY.test(key) || ((ctrlKey || metaKey) && key !== "Enter" && key !== " ");
}
