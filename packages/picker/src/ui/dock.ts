import type { PanelStatus } from "@clicksmith/protocol";
import { rectOf } from "../page/tree.js";
import { h, icon, shortcut } from "./dom.js";
import type { Host } from "./host.js";
import { readFlag, writeFlag } from "./tab-storage.js";

export interface Dock {
  /** The corner of the window that holds the launcher and, above it, the panel. */
  corner: HTMLElement;
  show(state: { open: boolean; picking: boolean }): void;
  setCount(count: number): void;
  setStatus(status: PanelStatus): void;
  say(text: string): void;
  /** Changes corners if the panel would cover the element in this one, and not in the other. */
  avoid(element: Element): void;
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

export function createDock(host: Host, actions: Record<"togglePicking" | "togglePanel", () => void>): Dock {
  const pickTip = h("span", { class: "tip" }, "Mark an element", shortcut("."));
  const pick = h("button", { "aria-label": "Mark an element" }, icon("pick"), pickTip);
  const count = h("span", { class: "count" });
  const panelTip = h("span", { class: "tip" });
  const panel = h("button", {}, icon("panel"), count, h("span", { class: "dot" }), panelTip);
  const hint = h("div", { class: "hint", role: "status" });
  const dock = h(
    "div",
    { class: "dock surface", role: "group", "aria-label": "ClickSmith" },
    hint,
    pick,
    panel,
  );
  const corner = h("div", { class: "corner" }, dock);
  host.layer.append(corner);

  function moveTo(left: boolean): void {
    corner.classList.toggle("left", left);
    writeFlag("left", left);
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
  moveTo(readFlag("left"));
  setStatus("idle");

  return {
    corner,
    setStatus,
    show({ open, picking }) {
      pick.ariaPressed = String(picking);
      panel.ariaExpanded = String(open && !picking);
      hint.replaceChildren(
        ...(picking
          ? [keyHint("↑↓", "parent, child"), keyHint("Shift", "several"), keyHint("Esc", "stop")]
          : []),
      );
    },
    setCount(value) {
      count.textContent = value > 0 ? String(value) : "";
    },
    say(text) {
      hint.textContent = text;
    },
    avoid(element) {
      const { left, right } = rectOf(element);
      const [underLeft, underRight] = [left < PANEL_WIDTH, right > innerWidth - PANEL_WIDTH];
      if (underLeft !== underRight) moveTo(underRight);
    },
  };
}

function keyHint(key: string, meaning: string): HTMLElement {
  return h("span", {}, h("kbd", {}, key), meaning);
}
