import { type Browser, browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { isLocalPage } from "../local-pages.js";
import { showPicker } from "../show-picker.js";
import { allowedOrigin, allowOrigin, forgetTab, readPairing } from "../storage.js";

export default defineBackground(() => {
  browser.action.onClicked.addListener((tab) => void turnOn(tab));
  browser.tabs.onUpdated.addListener((_, { status }, tab) => void (status === "complete" && comeBack(tab)));
  browser.tabs.onRemoved.addListener((tabId) => void forgetTab(tabId));
});

async function turnOn({ id: tabId, url = "" }: Browser.tabs.Tab): Promise<void> {
  if (tabId === undefined) return;
  const pairing = await readPairing();
  if (!pairing) return browser.runtime.openOptionsPage();
  if (!url.startsWith("http") || !isLocalPage(url)) {
    await browser.action.setBadgeText({ tabId, text: "!" });
    return browser.action.setTitle({
      tabId,
      title: "ClickSmith works on localhost, 127.0.0.1, .test and .local pages",
    });
  }
  await allowOrigin(tabId, new URL(url).origin);
  await showPicker(tabId, pairing.repoRoot, { toggle: true });
}

/** `activeTab` lasts while the tab stays on its origin, so a reload gets the picker back with no click. */
async function comeBack({ id: tabId, url }: Browser.tabs.Tab): Promise<void> {
  const origin = tabId === undefined ? undefined : await allowedOrigin(tabId);
  if (tabId === undefined || !origin) return;
  if (!url || new URL(url).origin !== origin) return forgetTab(tabId);
  await showPicker(tabId, (await readPairing())?.repoRoot, { toggle: false });
}
