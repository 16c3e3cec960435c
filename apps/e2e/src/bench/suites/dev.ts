import fs from "node:fs";
import path from "node:path";
import { locateProject } from "@clicksmith/client/project";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { createFixtureApp } from "../../support/fixture-app.js";
import { manyModules } from "../../support/many-modules.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { interleave, type Row, within } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);

/** From the command until the app is drawn in a new profile. ClickSmith's time includes its daemon and pairing. */
export default async function* dev(): AsyncIterable<Row> {
  const app = await createFixtureApp("react", { files: manyModules(1000) });
  const browser = await launchChromium();

  const firstPage = async (
    start: () => Promise<{ url: string; stop(): Promise<unknown> }>,
  ): Promise<number> => {
    const page = await browser.newPage();
    const begin = performance.now();
    const server = await start();
    try {
      await page.goto(server.url, { waitUntil: "commit" });
      await page.waitForURL((url) => url.port === String(app.port), { waitUntil: "commit" });
      // A locator's own wait looks only twice a second, which is more than the two sides differ by.
      await page.waitForFunction('document.querySelector("h1")?.textContent === "Hello"', undefined, {
        polling: 20,
        timeout: 120_000,
      });
      return performance.now() - begin;
    } finally {
      await page.close();
      await server.stop();
    }
  };
  const plain = (): Promise<number> => firstPage(() => startPlainVite(app));
  const ours = (): Promise<number> =>
    firstPage(() => startDev(app).then((session) => ({ ...session, url: session.appUrl })));

  try {
    const withNoCaches = (sample: () => Promise<number>) => () => {
      for (const cache of [
        path.join(app.root, "node_modules/.vite"),
        locateProject({ cwd: app.root }).cacheDir,
      ]) {
        fs.rmSync(cache, { recursive: true, force: true });
      }
      return sample();
    };
    const times = await interleave(ROUNDS, {
      oursFirst: withNoCaches(ours),
      ours,
      plainFirst: withNoCaches(plain),
      plain,
    });
    const what = "`clicksmith dev` until the first page, 1,000 modules";
    yield within(what, times.ours, ["`npm run dev`", times.plain], 1.2);
    yield within(
      `${what}, on a project's first start`,
      times.oursFirst,
      ["`npm run dev`", times.plainFirst],
      1.2,
    );
  } finally {
    await browser.close();
  }
}
