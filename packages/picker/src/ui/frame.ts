import type { PageMessage, PanelMessage } from "@clicksmith/protocol";
import { rootOf } from "../page/tree.js";
import { h } from "./dom.js";
import { createEarlyPrompt } from "./early-prompt.js";
import type { Host } from "./host.js";
import { createPanelLink } from "./panel-link.js";
import { readFlag, writeFlag } from "./tab-storage.js";

export interface Frame {
  box: HTMLElement;
  /** Loads the panel, once. It stays loaded while it is hidden. */
  load(): void;
  show(shown: boolean): void;
  focus(): void;
  hasFocus(): boolean;
  resize(height: number): void;
  isReady(): boolean;
  /** Whether this tab keeps its panel in a separate window. */
  usesWindow(): boolean;
  /** Opens that window unless it is open. The browser allows this only during a click or a key press. */
  openWindow(): void;
  send(message: PageMessage): void;
  /** The address of the panel's page that shows one mark's note. */
  noteUrl(channel: string, id: number): string;
}

const LOAD_TIMEOUT_MS = 5000;

/** Holds the panel: in a frame above the launcher or, where the browser blocks that, in a window of its own. */
export function createFrame(
  host: Host,
  panelUrl: string,
  receive: (message: PanelMessage) => void,
  signal: AbortSignal,
): Frame {
  const url = new URL(panelUrl);
  url.searchParams.set("origin", location.origin);
  const iframe = h("iframe", { title: "ClickSmith", allow: "clipboard-write", referrerpolicy: "origin" });
  const notice = h("div", { class: "notice", role: "status" });
  const earlyPrompt = createEarlyPrompt(host, () => receive({ type: "open", open: false }));
  const box = h("div", { class: "panel surface" }, notice, earlyPrompt.field);
  const windowButton = h("button", {}, "Open the panel in a window");

  let usesWindow = readFlag("window");
  let timer: number | undefined;
  /** The panel's window, once it can take the keyboard. */
  let focusable: Window | undefined;
  const link = createPanelLink(
    {
      // Not `url.origin`, which some browsers give as "null" for an extension's page.
      origin: `${url.protocol}//${url.host}`,
      isPanel: (source) => (usesWindow ? source.opener === window : source === iframe.contentWindow),
      receive: onMessage,
    },
    signal,
  );
  const hasFocus = (): boolean => box.contains(rootOf(box).activeElement);

  function onMessage(message: PanelMessage): void {
    if (message.type === "ready") {
      clearTimeout(timer);
      box.dataset.state = "ready";
    }
    if (message.type === "focusable") {
      earlyPrompt.handOver((text) => {
        focusable = link.peer();
        link.send({ type: "typed", text });
        if (hasFocus()) focus();
      });
    }
    receive(message);
  }

  function focus(): void {
    const isFocusable = focusable !== undefined && focusable === link.peer();
    if (!isFocusable) earlyPrompt.field.hidden = false;
    host.moveFocus(() => {
      if (usesWindow) link.peer()?.focus();
      else (isFocusable ? iframe : earlyPrompt.field).focus({ preventScroll: true });
    });
  }

  function openWindow(): void {
    if (link.peer()) return;
    if (!open(url.href, `clicksmith ${location.origin}`, "popup,width=420,height=720")) return;
    usesWindow = true;
    writeFlag("window", true);
    iframe.remove();
    box.classList.remove("shown");
  }

  function fail(title: string, ...explanation: (Node | string)[]): void {
    box.dataset.state = "failed";
    notice.replaceChildren(h("strong", {}, title), ...explanation);
    // An extension's page can always be framed, and a page cannot open one.
    if (url.protocol === "http:") notice.append(windowButton);
  }

  function onTimeout(): void {
    fail(
      "The panel has not loaded",
      // The daemon lets no page frame the panel before a browser has been paired for it.
      h("span", {}, "To connect this browser, run this in the project:"),
      h("code", {}, `clicksmith open ${location.origin}`),
      `ClickSmith must be running at ${url.host}. If this page's Content Security Policy forbids frames, use a window.`,
    );
  }

  host.on(windowButton, "click", openWindow);
  return {
    box,
    focus,
    hasFocus,
    openWindow,
    usesWindow: () => usesWindow,
    isReady: () => link.peer() !== undefined,
    send: (message) => link.send(message),
    noteUrl: (channel, id) => `${url.href}#${new URLSearchParams({ channel, note: String(id) })}`,
    load() {
      if (usesWindow || (box.dataset.state && box.dataset.state !== "failed")) return;
      if (blocksFrame(url, location, navigator.userAgent))
        return fail("The panel needs its own window", "Safari does not let an HTTPS page frame localhost.");
      box.dataset.state = "loading";
      notice.replaceChildren();
      // Out of the page first, so that a retry adds nothing to the tab's history.
      iframe.remove();
      iframe.src = url.href;
      box.append(iframe);
      timer = setTimeout(onTimeout, LOAD_TIMEOUT_MS);
      writeFlag("used", true);
    },
    show(shown) {
      if (!shown && hasFocus()) {
        (rootOf(box).activeElement as HTMLElement).blur();
        window.focus();
      }
      box.classList.toggle("shown", shown && !usesWindow);
    },
    resize(height) {
      box.style.height = `${height}px`;
    },
  };
}

/** WebKit treats an HTTP frame in an HTTPS page as mixed content even on loopback. Chromium and Firefox do not. */
function blocksFrame(panel: URL, page: Location, userAgent: string): boolean {
  const isWebKit = userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/");
  return isWebKit && page.protocol === "https:" && panel.protocol === "http:";
}
