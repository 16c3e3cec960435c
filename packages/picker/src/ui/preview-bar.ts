import type { PreviewSide, ShownPreview } from "@clicksmith/protocol";
import { h, shortcut } from "./dom.js";
import type { Host } from "./host.js";

export interface PreviewBar {
  /** As the panel tells it. */
  setPreview(preview: ShownPreview | null): void;
  /** As the dev server tells it. This alone shows the badge, so that it never depends on the panel. */
  setServed(served: boolean): void;
  showsAfter(): boolean;
  /** Gives false when there is nothing to flip. */
  flip(): boolean;
}

export function createPreviewBar(host: Host, ask: (side: PreviewSide) => void): PreviewBar {
  const buttons = { before: h("button", {}, "Before"), after: h("button", {}, "After") };
  const title = h("strong", {});
  const detail = h("span", { class: "detail" });
  const control = h("div", { class: "sides" }, buttons.before, buttons.after);
  const keys = shortcut(",");
  const status = h("span", { class: "status", role: "status" }, title, detail);
  const bar = h(
    "div",
    { class: "preview surface", role: "group", "aria-label": "ClickSmith preview", hidden: "" },
    status,
    control,
    keys,
  );
  host.layer.append(bar);
  host.on(buttons.before, "click", () => ask("before"));
  host.on(buttons.after, "click", () => ask("after"));

  let preview: ShownPreview | null = null;
  let served = false;
  const showsAfter = (): boolean => served || preview?.side === "after";

  function draw(): void {
    bar.hidden = !served && !preview;
    bar.ariaBusy = String(preview?.pending === true);
    control.hidden = keys.hidden = !preview;
    host.layer.classList.toggle("previewing", showsAfter());
    title.textContent = preview && preview.turn > 1 ? `Preview of turn ${preview.turn}` : "Preview";
    detail.textContent = showsAfter() ? "Not applied" : "Your files";
    for (const [side, button] of Object.entries(buttons)) button.ariaPressed = String(side === preview?.side);
  }

  return {
    showsAfter,
    setPreview(value) {
      preview = value;
      draw();
    },
    setServed(value) {
      served = value;
      draw();
    },
    flip() {
      if (preview) ask(preview.side === "after" ? "before" : "after");
      return preview !== null;
    },
  };
}
