import type { PanelMessage, Picker, PickerConfig } from "@clicksmith/protocol";
import { createBadges } from "./marks/badges.js";
import { currentApp, currentTheme, watchPage } from "./page/conditions.js";
import { watchErrors } from "./page/errors.js";
import { createTitlePrefix } from "./page/title.js";
import { startInput } from "./pick/input.js";
import { createDock } from "./ui/dock.js";
import { createFrame } from "./ui/frame.js";
import { createHighlight } from "./ui/highlight.js";
import { createHost } from "./ui/host.js";
import { createPreviewBar } from "./ui/preview-bar.js";
import { readFlag, writeFlag } from "./ui/tab-storage.js";

const MOUNTING = "clicksmith:mounting";

/** Puts the picker in the page. Call it once `<body>` exists, and in the page's own JavaScript world. */
export function mountPicker(config: PickerConfig): Picker {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // A page has one picker, so the extension's replaces the dev server's.
  dispatchEvent(new Event(MOUNTING));
  addEventListener(MOUNTING, () => lifetime.abort(), { signal });
  const state = { open: false, picking: false };
  let offers = Promise.resolve();
  let lastReport = "";

  // Started before the host, whose shield would swallow the shortcuts while the launcher has the focus.
  const input = startInput(signal, {
    point: (element) => highlight.show(element),
    mark,
    togglePicking,
    flip: () => preview.flip(),
  });
  const host = createHost(signal);
  const highlight = createHighlight(host, async (element) =>
    (await import("./locate/label.js")).labelOf(element, config),
  );
  const badges = createBadges(host, signal, (id) => {
    set({ open: true });
    frame.send({ type: "focus-mark", id });
  });
  const dock = createDock(host, {
    togglePicking,
    togglePanel: () => set({ open: !state.open || state.picking, picking: false }),
  });
  const frame = createFrame(dock.corner, config.panelUrl, receive, signal);
  const preview = createPreviewBar(host, (side) => frame.send({ type: "flip", side }));
  const setTitlePrefix = createTitlePrefix(signal);

  function togglePicking(): void {
    set({ picking: !state.picking });
  }

  function set(change: Partial<typeof state>, { focus = true } = {}): void {
    Object.assign(state, change);
    if (state.open || state.picking) frame.load();
    // The panel steps aside while picking, so that what is under it can be marked.
    frame.show(state.open && !state.picking);
    if (focus && change.open && !state.picking) host.moveFocus(frame.focus);
    input.setPicking(state.picking);
    dock.show(state);
    writeFlag("open", state.open);
    reportPage();
  }

  function mark(element: Element, { more }: { more: boolean }): void {
    // Not `randomUUID`, which a page on plain HTTP under a custom host name does not have.
    const offer = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const app = currentApp();
    const described = import("./describe/describe.js").then(({ describe }) => describe(element, config));
    badges.offer(offer, element);
    dock.avoid(element);
    set({ open: true, picking: more && state.picking });
    // Marks are sent in click order, even if a later one is described sooner.
    offers = Promise.all([described, offers]).then(
      ([newElement]) => frame.send({ type: "mark", offer, app, element: newElement }),
      (error: unknown) => {
        badges.settle(offer);
        dock.say("That element could not be marked. See the console.");
        console.error("ClickSmith could not describe", element, error);
      },
    );
  }

  function receive(message: PanelMessage): void {
    switch (message.type) {
      case "ready":
        lastReport = "";
        return reportPage();
      case "mark-taken":
        return badges.settle(message.offer, message.id);
      case "mark-refused":
        return badges.settle(message.offer);
      case "marks":
        dock.setCount(message.marks.length);
        return badges.setMarks(message.marks);
      case "highlight":
        return badges.emphasize(message.id, message.scroll);
      case "preview":
        return preview.setPreview(message.preview);
      case "status":
        dock.setStatus(message.status);
        return setTitlePrefix(message.title);
      case "pick":
        return set({ picking: message.picking });
      case "open":
        return set({ open: message.open });
      case "resize":
        return frame.resize(message.height);
    }
  }

  function reportPage(): void {
    const theme = currentTheme();
    host.layer.dataset.theme = theme;
    const message = { type: "page", app: currentApp(), theme, ...state } as const;
    const report = JSON.stringify(message);
    if (!frame.isReady() || report === lastReport) return;
    lastReport = report;
    frame.send(message);
    badges.refresh();
  }

  watchPage(reportPage, signal);
  const hearError = watchErrors(
    (error) => preview.showsAfter() && frame.send({ type: "page-error", error }),
    signal,
  );
  if (readFlag("used")) frame.load();
  set({ open: readFlag("open") }, { focus: false });

  return {
    toggle: togglePicking,
    setPreviewing(previewing) {
      if (previewing) frame.load();
      preview.setServed(previewing);
    },
    hearError,
    showReloading: () => preview.setReloading(),
    unmount: () => lifetime.abort(),
  };
}
