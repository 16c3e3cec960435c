import { isElement, lineageOf } from "../page/tree.js";

/**
 * Keeps the host in the page, above it and usable. A modal dialog makes all outside it inert and a popover
 * closes on a click outside it, so the host moves into them for as long as they are open.
 */
export function stayOnTop(host: HTMLElement, layer: HTMLElement, signal: AbortSignal): void {
  /** Oldest first, as in the top layer. */
  let shelters: Element[] = [...document.querySelectorAll("dialog:modal")];
  const observer = new MutationObserver(() => settle());
  const options = { capture: true, signal };

  function settle(raise = false): void {
    shelters = shelters.filter((shelter) => shelter.isConnected && shelter.matches(":modal, :popover-open"));
    const parent = shelters.at(-1) ?? document.body;
    observer.disconnect();
    observer.observe(document.documentElement, { childList: true });
    if (!parent) return;
    if (host.parentNode !== parent) {
      // Unlike `append`, this does not reload the panel's frame.
      if (host.isConnected && "moveBefore" in parent) parent.moveBefore(host, null);
      else parent.append(host);
      raise = true;
    }
    // Dialog libraries put these on every sibling of their own.
    for (const name of ["inert", "aria-hidden"]) host.removeAttribute(name);
    if (raise) for (const shown of [false, true]) layer.togglePopover(shown);

    observer.observe(host, { attributeFilter: ["inert", "aria-hidden"] });
    for (const ancestor of lineageOf(parent)) {
      observer.observe(ancestor, { childList: true, attributeFilter: ["open"] });
      if (ancestor.shadowRoot) observer.observe(ancestor.shadowRoot, { childList: true });
    }
  }

  function shelter(element: Element | undefined): void {
    if (!element || shelters.includes(element)) return;
    shelters.push(element);
    settle();
  }

  // Opening a modal moves the focus into it, and that is heard even from inside a shadow root.
  addEventListener("focusin", (event) => shelter(modalAround(event)), options);
  addEventListener(
    "toggle",
    (event) => {
      shelter(modalAround(event));
      if (isElement(event.target) && event.target.matches("dialog, [popover]")) settle(true);
    },
    options,
  );
  layer.addEventListener("pointerenter", () => {
    shelter([...document.querySelectorAll(":popover-open:not([popover=manual])")].at(-1));
  });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    host.remove();
  });
  settle();
}

function modalAround(event: Event): Element | undefined {
  return event
    .composedPath()
    .filter(isElement)
    .find((node) => node.matches("dialog:modal"));
}
