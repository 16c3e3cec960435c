import { isElement, lineageOf } from "../page/tree.js";

/**
 * Keeps the host in the page, above it and usable. A modal dialog makes all outside it inert and a popover
 * closes on a click outside it, so the host moves into them for as long as they are open.
 */
export function stayOnTop(host: HTMLElement, layer: HTMLElement, signal: AbortSignal): void {
  /** Oldest first, as in the top layer. */
  let containers: Element[] = [...document.querySelectorAll("dialog:modal")];
  const observer = new MutationObserver(() => reattach());
  const options = { capture: true, signal };

  function reattach(raise = false): void {
    containers = containers.filter((each) => each.isConnected && each.matches(":modal, :popover-open"));
    const parent = containers.at(-1) ?? document.body;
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

  function moveInto(element: Element | undefined): void {
    if (!element || containers.includes(element)) return;
    containers.push(element);
    reattach();
  }

  // Opening a modal moves the focus into it, and that event crosses shadow roots.
  addEventListener("focusin", (event) => moveInto(modalAround(event)), options);
  addEventListener(
    "toggle",
    (event) => {
      moveInto(modalAround(event));
      if (isElement(event.target) && event.target.matches("dialog, [popover]")) reattach(true);
    },
    options,
  );
  layer.addEventListener("pointerenter", () => {
    moveInto([...document.querySelectorAll(":popover-open:not([popover=manual])")].at(-1));
  });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    host.remove();
  });
  reattach();
}

function modalAround(event: Event): Element | undefined {
  return event
    .composedPath()
    .filter(isElement)
    .find((node) => node.matches("dialog:modal"));
}
