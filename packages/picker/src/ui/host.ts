import { HOST_TAG } from "../page/tree.js";
import { h } from "./dom.js";
import { createShield, type Shield } from "./shield.js";
import { stayOnTop } from "./stay-on-top.js";
import css from "./styles.css?inline";

export interface Host extends Shield {
  element: HTMLElement;
  /** Covers the viewport, in the top layer, and lets the pointer through. */
  layer: HTMLElement;
}

/** The one node that the picker adds to the page. A shadow root isolates its styles. */
export function createHost(signal: AbortSignal): Host {
  const element = document.createElement(HOST_TAG);
  const layer = h("div", { class: "layer", popover: "manual" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const root = element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(layer);
  stayOnTop(element, layer, signal);
  return { element, layer, ...createShield(element, signal) };
}
