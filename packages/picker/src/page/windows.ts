import { isElement } from "./tree.js";

/**
 * Calls `listen` for this window and its same-origin frames, later ones included. It may be called again for a
 * window, which is harmless because adding the same listener twice adds it once.
 */
export function forEachWindow(listen: (view: Window) => void, signal: AbortSignal): void {
  const options = { capture: true, signal };

  function visit(view: Window): void {
    // `load` does not leave a shadow root, so a frame in one is found when the pointer reaches it.
    view.addEventListener("pointerover", onEvent, options);
    view.document.addEventListener("load", onEvent, options);
    listen(view);
    for (const frame of view.document.querySelectorAll("iframe")) visitFrame(frame);
  }

  function onEvent(event: Event): void {
    const [target] = event.composedPath();
    if (isElement(target) && target.localName === "iframe") visitFrame(target as HTMLIFrameElement);
  }

  function visitFrame({ contentDocument }: HTMLIFrameElement): void {
    if (contentDocument?.defaultView) visit(contentDocument.defaultView);
  }

  visit(window);
}
