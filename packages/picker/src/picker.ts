import type { PanelMessage, Picker, PickerConfig, ReportMessage } from "@clicksmith/protocol";
import { createMarking } from "./marking.js";
import { createBadges } from "./marks/badges.js";
import { currentApp, currentTheme, watchPage } from "./page/conditions.js";
import { watchErrors } from "./page/errors.js";
import { type Picked, rectOfPicked } from "./page/region.js";
import { createTitlePrefix } from "./page/title.js";
import { forEachWindow } from "./page/windows.js";
import { freezePage } from "./pick/freeze.js";
import { startInput } from "./pick/input.js";
import { createKeyboardGuard } from "./pick/keyboard-guard.js";
import { createTuningLink } from "./tuning.js";
import { createDock } from "./ui/dock.js";
import { createFrame } from "./ui/frame.js";
import { createHighlight } from "./ui/highlight.js";
import { createHost } from "./ui/host.js";
import { createPreviewBar } from "./ui/preview-bar.js";
import { readFlag, writeFlag } from "./ui/tab-storage.js";

const MOUNTING = "clicksmith:mounting";
/** Below this width the panel would cover the page, as in the style sheet. */
const NARROW = 480;

/** Puts the picker in the page. Call it once `<body>` exists, and in the page's own JavaScript world. */
export function mountPicker(config: PickerConfig): Picker {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // A page has one picker, so the extension's replaces the dev server's.
  dispatchEvent(new Event(MOUNTING));
  addEventListener(MOUNTING, () => lifetime.abort(), { signal });
  const state = { open: false, picking: false };
  /** From when the panel gets the focus until the user clicks in the app or closes the panel. */
  let panelHasKeys = false;
  let freeze: AbortController | undefined;
  let lastReport = "";
  let report: Promise<(message: ReportMessage) => void> | undefined;

  const input = startInput(signal, {
    point: (picked) => highlight.show(picked),
    mark,
    togglePicking,
    toggleFreeze: () => setFrozen(!freeze),
    isFrozen: () => freeze !== undefined,
    setAltHeld,
    pressApp: () => (panelHasKeys = false),
    flip: () => preview.flip(),
    showVariant(index) {
      if (index < preview.variantCount()) frame.send({ type: "variant", index });
      return index < preview.variantCount();
    },
    editText(element) {
      if (badges.find({ element }) === undefined) return;
      set({ open: true, picking: false });
      tuning.editText(element);
    },
    placeCaret: (event) => tuning.placeCaret(event),
  });
  const guardKeys = createKeyboardGuard(signal, {
    owner: () => (state.picking ? "picker" : panelHasKeys ? "panel" : "app"),
    focusPanel: () => frame.focus(),
    closePanel: () => set({ open: false }),
  });
  // These listeners come before the host's, whose shield stops the picker's own key and blur events.
  forEachWindow((view) => {
    input.listen(view);
    guardKeys(view);
  }, signal);
  // A click in the panel's frame shows here only as a blur, before the frame has the focus.
  const onBlur = (): void => void setTimeout(() => (panelHasKeys ||= frame.hasFocus()));
  addEventListener("blur", onBlur, { capture: true, signal });

  const host = createHost(signal);
  const highlight = createHighlight(host, async (element) =>
    (await import("./locate/label.js")).labelOf(element, config),
  );
  const badges = createBadges(host, signal, (id) => {
    set({ open: true });
    frame.send({ type: "focus-mark", id });
  });
  const dock = createDock(host, { togglePicking, togglePanel }, signal);
  const frame = createFrame(host, config.panelUrl, receive, signal);
  dock.corner.prepend(frame.box);
  const marking = createMarking({
    config,
    badges,
    send: (message) => frame.send(message),
    onFailure: () => dock.say("That element could not be marked. See the console."),
  });
  const tuning = createTuningLink({ host, config, badges, send: (message) => frame.send(message) }, signal);
  const preview = createPreviewBar(host, (side) => frame.send({ type: "flip", side }));
  const errors = watchErrors(
    {
      describe: async (...error) => (await import("./describe/error.js")).describeError(...error, config),
      showsAfter: () => preview.showsAfter(),
      isHeard: () => frame.isReady(),
      send: (message) => frame.send(message),
    },
    signal,
  );
  const setTitlePrefix = createTitlePrefix(signal);

  function togglePicking(): void {
    set({ picking: !state.picking });
  }

  function togglePanel(): void {
    set({ open: !state.open || state.picking || frame.usesWindow(), picking: false });
  }

  function set(change: Partial<typeof state>, { focus = true } = {}): void {
    Object.assign(state, change);
    if (change.open !== undefined) panelHasKeys = change.open && focus;
    if (state.open || state.picking) frame.load();
    if (change.open && focus && frame.usesWindow()) frame.openWindow();
    // The panel is hidden while picking, so that what is under it can be marked.
    frame.show(state.open && !state.picking);
    if (panelHasKeys && !state.picking) frame.focus();
    input.setPicking(state.picking);
    // The page stays frozen until the marks' screenshots are taken.
    if (freeze && !state.picking) void marking.described().then(() => state.picking || setFrozen(false));
    dock.show({ ...state, frozen: freeze !== undefined });
    writeFlag("open", state.open);
    reportPage();
  }

  function setFrozen(frozen: boolean): void {
    freeze?.abort();
    freeze = frozen ? new AbortController() : undefined;
    if (freeze) freezePage(freeze.signal);
    host.layer.classList.toggle("frozen", frozen);
    dock.show({ ...state, frozen });
  }

  /** While Alt is held the picker's own controls let the pointer through, and the panel starts loading. */
  function setAltHeld(held: boolean): void {
    host.layer.classList.toggle("see-through", held);
    if (held && !frame.box.dataset.state) frame.load();
  }

  function mark(picked: Picked, { more }: { more: boolean }): void {
    marking.mark(picked);
    dock.avoid(rectOfPicked(picked));
    set({ open: true, picking: more && state.picking });
  }

  function receive(message: PanelMessage): void {
    switch (message.type) {
      case "ready":
        lastReport = "";
        return reportPage();
      case "mark-taken":
        badges.settle(message.offer, message.id);
        return tuning.markTaken();
      case "mark-refused":
        return badges.settle(message.offer);
      case "marks":
        dock.setCount(message.marks.length);
        badges.setMarks(message.marks);
        return badges.setNotes(
          new Map(message.notes?.ids.map((id) => [id, frame.noteUrl(message.notes?.channel ?? "", id)])),
        );
      case "tune":
        return tuning.show(message.tuning);
      case "highlight":
        return badges.emphasize(message.id, message.scroll);
      case "preview":
        preview.setPreview(message.preview);
        return errors.report();
      case "status":
        dock.setStatus(message.status);
        return setTitlePrefix(message.title);
      case "pick":
        return set({ picking: message.picking });
      case "open":
        return set({ open: message.open });
      case "alt":
        return message.held ? setAltHeld(true) : input.releaseAlt();
      case "take-overview":
        return void marking.sendOverview(message.request);
      case "changes":
      case "go":
      case "send-login":
        report ??= import("./report/report.js").then(({ joinReport }) =>
          joinReport(host, (each) => frame.send(each), signal),
        );
        return void report.then((take) => take(message));
      case "widen":
        return void frame.box.classList.toggle("wide", message.wide);
      case "resize":
        return frame.resize(message.height);
    }
  }

  function reportPage(): void {
    const theme = currentTheme();
    host.layer.dataset.theme = theme;
    const message = {
      type: "page",
      app: currentApp(),
      theme,
      narrow: innerWidth < NARROW,
      ...state,
    } as const;
    const report = JSON.stringify(message);
    if (!frame.isReady() || report === lastReport) return;
    lastReport = report;
    frame.send(message);
    badges.refresh();
    errors.report();
  }

  watchPage(reportPage, signal);
  addEventListener("resize", reportPage, { signal });
  watchPage(() => dock.uncoverControls(), signal);
  signal.addEventListener("abort", () => freeze?.abort());
  if (readFlag("used")) frame.load();
  set({ open: readFlag("open") }, { focus: readFlag("keys") });
  writeFlag("keys", false);

  return {
    toggle: togglePicking,
    setPreviewing(previewing) {
      if (previewing) frame.load();
      preview.setServed(previewing);
      errors.report();
    },
    hearError: errors.hear,
    showReloading() {
      // The user did not ask for this reload, and may be in the middle of stepping a value.
      writeFlag("keys", panelHasKeys && !frame.usesWindow());
      preview.setReloading();
    },
    unmount: () => lifetime.abort(),
  };
}
