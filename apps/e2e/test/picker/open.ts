import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { openStaticPage } from "../../src/support/static-page.js";

export const PICK = "Control+Shift+Period";

/** One browser for the file, and a page for each test. */
export function useStaticPages() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (body: string, options?) => {
    const opened = await openStaticPage(browser, body, options);
    onTestFinished(() => opened.close());
    return opened;
  };
}
