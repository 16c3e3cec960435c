import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { SITE_STACKS } from "../../src/support/random-site.js";
import { expectPreviewsToMatchApply } from "./random-edits.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

// Four rounds of four edits are each verb on each kind.
describe.each([
  { bubblewrap: false, seed: Number(process.env.SEED ?? 2) },
  { bubblewrap: true, seed: Number(process.env.SEED ?? 3) },
])("bubblewrap: $bubblewrap, seed $seed", (options) => {
  test.each(Object.entries(SITE_STACKS))(
    "%s: random edits look in a preview as they do after Apply",
    (_, stack) => expectPreviewsToMatchApply(browser, stack, { ...options, rounds: 4, edits: 4 }),
    900_000,
  );
});
