import type { PreviewSide, ShownPreview } from "@clicksmith/protocol";
import { h, shortcut } from "./dom.js";
import type { Host } from "./host.js";

export interface PreviewBar {
  /** As the panel tells it. */
  setPreview(preview: ShownPreview | null): void;
  /** As the dev server tells it. This alone shows the badge, so that it never depends on the panel. */
  setServed(served: boolean): void;
  /** It lasts until the page has gone. */
  setReloading(): void;
  showsAfter(): boolean;
  /** Gives false when there is nothing to flip. */
  flip(): boolean;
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
  /** How long the page has been on its way. A flip by hot reload is over before the first second. */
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
    const wait = seconds > 0 && (isReloading ? "Loading the page…" : "Getting it ready…");
    write(detail, wait || (showsAfter() ? "Not applied" : "Your files"));
    clock.textContent = wait ? `${seconds} s` : "";
    for (const [side, button] of Object.entries(buttons)) button.ariaPressed = String(side === preview?.side);
  }

  function tick(): void {
    seconds++;
    draw();
  }

  return {
    showsAfter,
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

/** Only if it differs, since a status is read out whenever it is written. */
function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
