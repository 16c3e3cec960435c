import type { PanelStatus } from "@clicksmith/protocol";
import { liftToClear } from "./clear-spot.js";
import { h, icon, shortcut } from "./dom.js";
import type { Host } from "./host.js";
import { readFlag, writeFlag } from "./tab-storage.js";
import { createViewSwitch } from "./view-switch.js";

export interface Dock {
  /** The corner of the window that holds the launcher and, above it, the panel. */
  corner: HTMLElement;
  show(state: { open: boolean; picking: boolean; frozen: boolean }): void;
  setCount(count: number): void;
  setStatus(status: PanelStatus): void;
  say(text: string): void;
  /** Changes corners if the panel would cover `rect` in this one, and not in the other. */
  avoid(rect: DOMRect): void;
  /** Raises the launcher above any control of the app's that it covers, once the page has had time to render. */
  uncoverControls(): void;
}

const STATUS_LABELS: Record<PanelStatus, string> = {
  idle: "Panel",
  working: "Panel: the agent is working",
  waiting: "Panel: the agent needs you",
  ready: "Panel: a change is ready",
  failed: "Panel: the run failed",
};
/** The panel's width, with its margin. */
const PANEL_WIDTH = 396;

/** When the launcher looks at what is under it after the page changes: soon, and again once data has loaded. */
const CHECK_AFTER_MS = [150, 1500];

export function createDock(
  host: Host,
  actions: Record<"togglePicking" | "togglePanel", () => void>,
  signal: AbortSignal,
): Dock {
  const pickTip = h("span", { class: "tip" }, "Mark an element", shortcut("."));
  const pick = h("button", { "aria-label": "Mark an element" }, icon("pick"), pickTip);
  const count = h("span", { class: "count" });
  const panelTip = h("span", { class: "tip" });
  const panel = h("button", {}, icon("panel"), count, h("span", { class: "dot" }), panelTip);
  const hint = h("div", { class: "hint", role: "status" });
  const say = (text: string): void => void (hint.textContent = text);
  const views = createViewSwitch(host, say, signal);
  const dock = h(
    "div",
    { class: "dock surface", role: "group", "aria-label": "ClickSmith" },
    hint,
    views,
    pick,
    panel,
  );
  const corner = h("div", { class: "corner" }, dock);
  host.layer.append(corner);

  function moveTo(left: boolean): void {
    corner.classList.toggle("left", left);
    writeFlag("left", left);
    uncoverControls();
  }

  let lift = 0;
  let timers: number[] = [];
  function uncoverControls(): void {
    for (const timer of timers) clearTimeout(timer);
    timers = CHECK_AFTER_MS.map((delay) => setTimeout(rise, delay));
  }

  function rise(): void {
    // It never moves from under the pointer, nor while the hints make it wide.
    if (corner.matches(":hover") || pick.ariaPressed === "true") return;
    const { x, y, width, height } = dock.getBoundingClientRect();
    // The view switch comes and goes with the panel, which must not jump for it.
    const extra = corner.matches(".left") ? 0 : views.offsetWidth;
    lift = liftToClear(new DOMRect(x + extra, y + lift, width - extra, height));
    corner.style.paddingBottom = `${lift}px`;
  }

  function setStatus(status: PanelStatus): void {
    panel.dataset.status = status;
    panel.ariaLabel = panelTip.textContent = STATUS_LABELS[status];
  }

  let dragFrom: number | undefined;
  host.on(pick, "click", actions.togglePicking);
  host.on(panel, "click", actions.togglePanel);
  host.on(dock, "pointerdown", (event) => {
    dragFrom = event.clientX;
  });
  host.on(dock, "pointermove", ({ buttons, clientX, pointerId }) => {
    if (buttons !== 1) dragFrom = undefined;
    if (dragFrom === undefined || Math.abs(clientX - dragFrom) < 6) return;
    dock.setPointerCapture(pointerId);
    moveTo(clientX < innerWidth / 2);
  });
  for (const type of ["scrollend", "resize", "click"])
    addEventListener(type, uncoverControls, { capture: true, signal });
  moveTo(readFlag("left"));
  setStatus("idle");

  return {
    corner,
    setStatus,
    uncoverControls,
    show({ open, picking, frozen }) {
      pick.ariaPressed = String(picking);
      panel.ariaExpanded = String(open && !picking);
      views.hidden = !open || picking;
      hint.replaceChildren(
        ...(picking
          ? [
              keyHint("↑↓", "parent, child"),
              keyHint("Shift", "several"),
              keyHint("Drag", "area"),
              keyHint("F", frozen ? "unfreeze" : "freeze"),
              keyHint("Esc", "stop"),
            ]
          : []),
      );
    },
    setCount(value) {
      count.textContent = value > 0 ? String(value) : "";
    },
    say,
    avoid({ left, right }) {
      const [underLeft, underRight] = [left < PANEL_WIDTH, right > innerWidth - PANEL_WIDTH];
      if (underLeft !== underRight) moveTo(underRight);
    },
  };
}

function keyHint(key: string, meaning: string): HTMLElement {
  return h("span", {}, h("kbd", {}, key), meaning);
}
