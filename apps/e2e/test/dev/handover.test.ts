import { onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { expectHandover, NEXT } from "./handover.js";

test("Turbopack: a tab goes to the second server and back, and keeps its state", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  await expectHandover(browser, NEXT);
}, 300_000);
