import { render } from "preact";
import { host, type PanelHost } from "./browser/host.js";
import { listenToKeys } from "./page/keys.js";
import { listenToPage } from "./page/receive.js";
import { reportToPage } from "./page/report.js";
import { syncAddress } from "./state/address.js";
import { showAttention } from "./state/attention.js";
import { carryChoices } from "./state/carry-choice.js";
import { keepLoginSent } from "./state/headless.js";
import { showOutlines } from "./state/outlines.js";
import { App } from "./ui/app.js";
import "./styles/index.css";

/** Draws the panel in this document. It has nothing to show until `connect` is called. */
export function mountPanel(options: PanelHost): void {
  Object.assign(host, options);
  render(<App />, document.body);
  listenToKeys();
  addEventListener("click", dropSecondClick, { capture: true });
  if (host.appOrigin) {
    listenToPage();
    reportToPage();
    showOutlines();
    keepLoginSent();
  } else syncAddress();
  showAttention();
  carryChoices();
}

/** A double click's second half would hit the button that replaced the first, such as Revert after Apply. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest(".button")) return;
  event.preventDefault();
  event.stopPropagation();
}
