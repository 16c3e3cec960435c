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
      await page.getByRole("heading", { name: "Hello" }).waitFor({ timeout: 120_000 });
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
    // Each finds Vite's cache of dependencies as it left it, as on any day but the first.
    const warm = (sample: () => Promise<number>) => async () => {
      await sample();
      return sample();
    };
    const times = await interleave(ROUNDS, { ours: warm(ours), plain: warm(plain) });
    yield within(
      "`clicksmith dev` until the first page, 1,000 modules",
      times.ours,
      ["`npm run dev`", times.plain],
      1.2,
    );
  } finally {
    await browser.close();
  }
}
