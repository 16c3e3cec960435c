import { connect, mountPanel } from "@clicksmith/panel";
import { browser } from "wxt/browser";
import { allowedOrigin, readPairing } from "../../storage.js";

// Any local page can frame this one. It works only right inside the page where the user pressed the button.
const tab = await browser.tabs.getCurrent();
const appOrigin = tab?.id === undefined ? undefined : await allowedOrigin(tab.id);

if (appOrigin && [...location.ancestorOrigins].join() === appOrigin) {
  mountPanel({ appOrigin, namesProject: true, pair: () => void browser.runtime.openOptionsPage() });
  browser.storage.local.onChanged.addListener(() => void readPairing().then(connect));
  connect(await readPairing());
} else {
  document.body.textContent = "Press the ClickSmith button in the toolbar to use it on this page.";
}
