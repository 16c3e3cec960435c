import type { Browser } from "playwright-core";
import { afterAll, beforeAll, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { SITE_STACKS } from "../../src/support/random-site.js";
import { slowOnly } from "../slow.js";
import { expectPreviewsToMatchApply } from "./random-edits.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

test.each(["Vite", ...slowOnly("SvelteKit")] as const)(
  "%s: random edits look in a preview as they do after Apply",
  (name) =>
    expectPreviewsToMatchApply(browser, SITE_STACKS[name], {
      seed: 1,
      rounds: 1,
      edits: 6,
      bubblewrap: false,
    }),
  300_000,
);
