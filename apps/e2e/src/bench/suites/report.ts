// The change report beside a bare load and screenshot of each page, side and width.
import type { Browser } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { configureWriter, type DevSession, type Edits, startDev } from "../../support/dev-session.js";
import { createFixtureApp } from "../../support/fixture-app.js";
import { manyModules } from "../../support/many-modules.js";
import { interleave, ms, type Row, time, within } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const WIDTHS = [1280, 390];

const routesOf = (count: number): string[] => Array.from({ length: count }, (_, index) => `/page-${index}`);

export default async function* report(): AsyncIterable<Row> {
  const app = await createFixtureApp("react", { files: manyModules(100) });
  configureWriter(app);
  const [dev, browser] = await Promise.all([startDev(app), launchChromium()]);
  try {
    const everywhere = { "src/Title.jsx": "export const Title = () => <h1>Changed</h1>;\n" };
    yield await measure(browser, dev, "Ten routes, none changed", { "README.md": "Changed" }, routesOf(10));
    yield await measure(browser, dev, "Ten routes, all changed", everywhere, routesOf(10));
    const runId = await dev.change(everywhere);
    yield {
      what: "200 routes, all changed",
      ours: ms(await time(() => dev.client.report(runId, { routes: routesOf(200) }))),
    };
  } finally {
    await Promise.all([browser.close(), dev.stop()]);
  }
}

export async function measure(
  browser: Browser,
  dev: DevSession,
  what: string,
  edits: Edits,
  routes: string[],
): Promise<Row> {
  const runId = await dev.change(edits);
  const page = await browser.newPage();
  // Not the picker's: the baseline is the app alone.
  await page.setExtraHTTPHeaders({ "x-clicksmith": "1" });
  const samplers = {
    ours: () => time(() => dev.client.report(runId, { routes, widths: WIDTHS, again: true })),
    bare: () =>
      time(async () => {
        // Once for Before and once for After.
        for (const width of [...WIDTHS, ...WIDTHS]) {
          await page.setViewportSize({ width, height: 800 });
          for (const route of routes) {
            await page.goto(`http://localhost:${dev.port}${route}`);
            await page.screenshot({ type: "jpeg" });
          }
        }
        await page.goto("about:blank");
      }),
  };
  // Both servers compile each route once.
  await interleave(1, samplers);
  const { ours, bare } = await interleave(ROUNDS, samplers);
  await page.close();
  return within(what, ours, ["a bare load and screenshot of each", bare], 4);
}
