import type { PageEnvelope, PageMessage, PanelMessage } from "@clicksmith/protocol";
import { rootOf } from "../page/tree.js";
import { h } from "./dom.js";
import { writeFlag } from "./tab-storage.js";

export interface Frame {
  /** Loads the panel, once. It stays loaded while it is hidden. */
  load(): void;
  show(shown: boolean): void;
  focus(this: void): void;
  resize(height: number): void;
  isReady(): boolean;
  /** Queues the message until the panel is ready. */
  send(message: PageMessage): void;
}

const LOAD_TIMEOUT_MS = 5000;

export function createFrame(
  corner: HTMLElement,
  panelUrl: string,
  receive: (message: PanelMessage) => void,
  signal: AbortSignal,
): Frame {
  const url = new URL(panelUrl);
  url.searchParams.set("origin", location.origin);
  // Not `url.origin`, which some browsers give as "null" for an extension's page.
  const origin = `${url.protocol}//${url.host}`;
  const iframe = h("iframe", { title: "ClickSmith", allow: "clipboard-write" });
  const notice = h("div", { class: "notice", role: "status" });
  const box = h("div", { class: "panel surface" }, notice);
  corner.prepend(box);

  const waiting: PageMessage[] = [];
  /** The window that said `ready`. A frame that is taken out of the page and put back has a new one. */
  let peer: Window | null = null;
  let timer: number | undefined;
  const isReady = (): boolean => peer !== null && peer === iframe.contentWindow;

  function send(message: PageMessage): void {
    if (isReady()) peer?.postMessage({ clicksmith: message } satisfies PageEnvelope<PageMessage>, origin);
    else waiting.push(message);
  }

  function showLoadFailure(): void {
    box.dataset.state = "failed";
    notice.replaceChildren(
      h("strong", {}, "The panel has not loaded"),
      // The daemon lets no page frame the panel before a browser has been paired for it.
      h("span", {}, "To connect this browser, run this in the project:"),
      h("code", {}, `clicksmith open ${location.origin}`),
      `ClickSmith must be running at ${url.host}. If this page's Content Security Policy forbids frames, use the extension.`,
    );
  }

  addEventListener(
    "message",
    (event: MessageEvent<Partial<PageEnvelope<PanelMessage>> | null>) => {
      const message = event.data?.clicksmith;
      if (event.source !== iframe.contentWindow || event.origin !== origin || !message) return;
      event.stopImmediatePropagation();
      if (message.type === "ready") {
        peer = iframe.contentWindow;
        clearTimeout(timer);
        box.dataset.state = "ready";
      }
      receive(message);
      for (const queued of waiting.splice(0)) send(queued);
    },
    { capture: true, signal },
  );

  return {
    isReady,
    send,
    load() {
      if (box.dataset.state && box.dataset.state !== "failed") return;
      box.dataset.state = "loading";
      notice.replaceChildren();
      // Out of the page first, so that a retry adds nothing to the tab's history.
      iframe.remove();
      iframe.src = url.href;
      box.append(iframe);
      timer = setTimeout(showLoadFailure, LOAD_TIMEOUT_MS);
      writeFlag("used", true);
    },
    show(shown) {
      if (!shown && rootOf(iframe).activeElement === iframe) {
        iframe.blur();
        window.focus();
      }
      box.classList.toggle("shown", shown);
    },
    focus: () => iframe.focus({ preventScroll: true }),
    resize(height) {
      box.style.height = `${height}px`;
    },
  };
}
