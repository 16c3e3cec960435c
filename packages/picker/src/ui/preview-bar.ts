import type { PreviewSide, ShownPreview } from "@clicksmith/protocol";
import { h, shortcut } from "./dom.js";
import type { Host } from "./host.js";

export interface PreviewBar {
  /** The preview's state, from the panel. */
  setPreview(preview: ShownPreview | null): void;
  /** Whether the dev server serves a run's files. This is enough to show the bar, even with no panel. */
  setServed(served: boolean): void;
  /** Shows that the page is reloading, until it unloads. */
  setReloading(): void;
  showsAfter(): boolean;
  /** Returns false when there is nothing to flip. */
  flip(): boolean;
  variantCount(): number;
}

export function createPreviewBar(host: Host, ask: (side: PreviewSide) => void): PreviewBar {
  const buttons = { before: h("button", {}, "Before"), after: h("button", {}, "After") };
  const title = h("strong", {});
  const detail = h("span", { class: "detail" });
  // Outside the status, or a screen reader would read out every second.
  const clock = h("span", { class: "clock" });
  const control = h("div", { class: "sides" }, buttons.before, buttons.after);
  const keys = shortcut(",");
  const status = h("span", { class: "status", role: "status" }, title, detail);
  const bar = h(
    "div",
    { class: "preview surface", role: "group", "aria-label": "ClickSmith preview", hidden: "" },
    status,
    clock,
    control,
    keys,
  );
  host.layer.append(bar);
  host.on(buttons.before, "click", () => ask("before"));
  host.on(buttons.after, "click", () => ask("after"));

  let preview: ShownPreview | null = null;
  let served = false;
  let isReloading = false;
  /** How long the preview has been loading. A flip by hot reload ends before the first tick. */
  let seconds = 0;
  let timer: number | undefined;
  const showsAfter = (): boolean => served || preview?.side === "after";

  function draw(): void {
    const isBusy = isReloading || preview?.pending === true;
    if (isBusy) timer ??= setInterval(tick, 1000);
    else {
      clearInterval(timer);
      [timer, seconds] = [undefined, 0];
    }
    bar.hidden = !served && !preview && seconds === 0;
    bar.dataset.busy = String(isBusy);
    control.hidden = keys.hidden = !preview;
    host.layer.classList.toggle("previewing", showsAfter());
    write(title, preview && preview.turn > 1 ? `Preview of turn ${preview.turn}` : "Preview");
    const wait = isReloading ? "Loading the page…" : seconds > 0 && "Getting it ready…";
    write(detail, wait || (showsAfter() ? "Not applied" : "Your files"));
    clock.textContent = wait && seconds > 0 ? `${seconds} s` : "";
    for (const [side, button] of Object.entries(buttons)) button.ariaPressed = String(side === preview?.side);
  }

  function tick(): void {
    seconds++;
    draw();
  }

  return {
    showsAfter,
    variantCount: () => preview?.variants ?? 0,
    setReloading() {
      isReloading = true;
      draw();
    },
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

/** Skips equal text, because a screen reader announces a status each time that it is written. */
function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
