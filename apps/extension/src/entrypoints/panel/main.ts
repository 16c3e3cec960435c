import { connect, mountPanel } from "@clicksmith/panel";
import { browser } from "wxt/browser";
import { allowedOrigin, confirmedProject, confirmProject, readPairing } from "../../storage.js";

// Any local page can frame this one. It works only right inside the page where the user pressed the button.
const tabId = (await browser.tabs.getCurrent())?.id;
const appOrigin = tabId === undefined ? undefined : await allowedOrigin(tabId);

if (tabId !== undefined && appOrigin && [...location.ancestorOrigins].join() === appOrigin) {
  mountPanel({
    appOrigin,
    extension: {
      confirmedProject: await confirmedProject(tabId),
      storeConfirmedProject: (root) => void confirmProject(tabId, root),
    },
    pair: () => void browser.runtime.openOptionsPage(),
  });
  browser.storage.local.onChanged.addListener(() => void readPairing().then(connect));
  connect(await readPairing());
} else {
  document.body.textContent = "Press the ClickSmith button in the toolbar to use it on this page.";
}
