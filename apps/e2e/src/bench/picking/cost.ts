import type { Browser, Page } from "playwright-core";
import { openStaticPage } from "../../support/static-page.js";
import { ms, type Row } from "../measure.js";

const SECONDS = 3;
const CELLS = Array.from({ length: 10_000 }, (_, index) => `<i data-loc="grid.html:${index + 1}:0"></i>`);
const GRID = `<style>i { float: left; width: 8px; height: 6px; margin: 0 1px 1px 0; background: #ccc }</style>${CELLS.join("")}`;

/** What the picker costs a page of 10,000 elements, while it highlights and while it rests. */
export async function* measureCost(browser: Browser): AsyncIterable<Row> {
  const opened = await openStaticPage(browser, GRID);
  const { page, probe } = opened;
  try {
    const without = await framesWhileMoving(page);
    await probe.mark("i");
    await page.keyboard.press("Control+Shift+Period");
    await page.waitForSelector("clicksmith-picker .place:not(:empty)");
    const rate = await framesWhileMoving(page);
    yield {
      what: "Highlighting among 10,000 elements",
      ours: `${rate} frames a second`,
      baseline: `${without}, not picking`,
      target: "60",
      met: rate >= 60,
    };

    await page.keyboard.press("Escape");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const scriptTime = async (): Promise<number> => {
      await page.waitForTimeout(SECONDS * 1000);
      const { metrics } = await session.send("Performance.getMetrics");
      return (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN) * 1000;
    };
    const before = await scriptTime();
    const idle = (await scriptTime()) - before;
    yield {
      what: `Script time in ${SECONDS} idle seconds, with a mark`,
      ours: ms(idle),
      target: "0",
      met: idle === 0,
    };
  } finally {
    await opened.close();
  }
}

async function framesWhileMoving(page: Page): Promise<number> {
  let rate: number | undefined;
  const counting = page
    .evaluate(async (duration) => {
      const start = await new Promise(requestAnimationFrame);
      for (let frames = 1; ; frames++) {
        const elapsed = (await new Promise(requestAnimationFrame)) - start;
        if (elapsed >= duration) return Math.round((frames * 1000) / elapsed);
      }
    }, SECONDS * 1000)
    .then((value) => (rate = value));
  for (let step = 0; rate === undefined; step++)
    await page.mouse.move(20 + ((step * 37) % 1200), 20 + ((step * 11) % 450));
  return counting;
}
