import type { PageEnvelope, PageMessage, PanelMessage } from "@clicksmith/protocol";

export interface PanelLink {
  /** The panel's window, once it has said `ready` and for as long as it lives. */
  peer(): Window | undefined;
  /** Queues the message until the panel is ready. */
  send(message: PageMessage): void;
}

interface PanelLinkOptions {
  origin: string;
  /** Whether a window on that origin is this page's panel. */
  isPanel(source: Window): boolean;
  receive(message: PanelMessage): void;
}

/** Exchanges messages with the panel, in a frame or in a window of its own. */
export function createPanelLink(options: PanelLinkOptions, signal: AbortSignal): PanelLink {
  const queue: PageMessage[] = [];
  let ready: Window | undefined;
  // A frame that is taken out of the page and put back has a new window.
  const peer = (): Window | undefined =>
    ready && !ready.closed && options.isPanel(ready) ? ready : undefined;

  function post(view: Window, message: PageMessage): void {
    view.postMessage({ clicksmith: message } satisfies PageEnvelope<PageMessage>, options.origin);
  }

  function send(message: PageMessage): void {
    const view = peer();
    if (view) post(view, message);
    else queue.push(message);
  }

  function onMessage(event: MessageEvent<Partial<PageEnvelope<PanelMessage>> | null>): void {
    const message = event.data?.clicksmith;
    const source = event.source as Window | null;
    if (!message || !source || event.origin !== options.origin || !options.isPanel(source)) return;
    event.stopImmediatePropagation();
    if (message.type === "ready") ready = source;
    if (message.type === "ping" && source !== ready) post(source, { type: "hello" });
    options.receive(message);
    for (const queued of queue.splice(0)) send(queued);
  }

  addEventListener("message", onMessage, { capture: true, signal });
  return { peer, send };
}
