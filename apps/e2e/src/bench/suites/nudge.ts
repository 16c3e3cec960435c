import type { Page } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { createExampleApp } from "../../support/example-app.js";
import { median, ms, percentile, type Row, time, within } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 21);
const FRAME_MS = 1000 / 60;

/** From a key in the inspector until the page has the new value, and until the source has it. */
export default async function* nudge(): AsyncIterable<Row> {
  const [browser, dev] = await Promise.all([launchChromium(), createExampleApp().then(startDev)]);
  try {
    const page = await dev.open(browser);
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    await page.locator("h1").click({ modifiers: ["Alt"] });
    await panel.getByRole("button", { name: "Tune #1" }).click();
    const field = panel.getByRole("spinbutton", { name: "Padding X" });
    await field.click();
    await field.evaluate((input) =>
      input.addEventListener("keydown", ({ timeStamp }) => {
        input.dataset.pressedAt = String(performance.timeOrigin + timeStamp);
      }),
    );

    const [shown, edited]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const watcher = await watchPadding(page);
      await page.keyboard.press(round % 4 === 3 ? "ArrowDown" : "ArrowUp");
      const status = panel.getByRole("status", { name: "Last edit" });
      edited.push(await time(() => status.filter({ hasText: /^Edited/ }).waitFor()));
      shown.push((await watcher()) - Number(await field.getAttribute("data-pressed-at")));
    }
    yield within("A nudge is in the page", median(shown), ["a frame", FRAME_MS], 1);
    yield within("The same, 90th percentile", percentile(shown, 0.9), ["a frame", FRAME_MS]);
    yield { what: "Its edit is made and previewed, after a pause of 400 ms", ours: ms(median(edited)) };
  } finally {
    await Promise.all([browser.close(), dev.stop()]);
  }
}

/** Gives the moment from which the page's next frame would have another padding. It asks as often as a timer can. */
async function watchPadding(page: Page): Promise<() => Promise<number>> {
  const watcher = await page.locator("h1").evaluateHandle((heading) => ({
    changed: new Promise<number>((resolve) => {
      const before = getComputedStyle(heading).paddingLeft;
      const timer = setInterval(() => {
        if (getComputedStyle(heading).paddingLeft === before) return;
        clearInterval(timer);
        resolve(performance.timeOrigin + performance.now());
      });
    }),
  }));
  return () => watcher.evaluate(({ changed }) => changed);
}
