import fs from "node:fs";
import path from "node:path";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { createFixtureApp } from "../../support/fixture-app.js";
import { largeNextPage } from "../../support/large-next-page.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { median, type Row, time, within } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const RELOADS = 3;
const MODULES = 100;
const BUNDLERS = { Turbopack: "", webpack: " --webpack" };

/** What stamps cost a large Next page: from the command until it is hydrated, with no build cache, and on a reload. */
export default async function* next(): AsyncIterable<Row> {
  const browser = await launchChromium();
  try {
    for (const [bundler, flag] of Object.entries(BUNDLERS)) {
      const app = await createFixtureApp("next", { files: largeNextPage(MODULES) });
      const manifest = path.join(app.root, "package.json");
      fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace("next dev", `next dev${flag}`));
      const ours: Series = { start: () => startDev(app), first: [], reload: [] };
      const plain: Series = { start: () => startPlainVite(app), first: [], reload: [] };

      for (let round = 0; round < ROUNDS; round++) {
        for (const { start, first, reload } of [ours, plain]) {
          fs.rmSync(path.join(app.root, ".next"), { recursive: true, force: true });
          const page = await browser.newPage();
          const begin = performance.now();
          const server = await start();
          const load = async (): Promise<void> => {
            await page.goto(`http://localhost:${app.port}/`, { waitUntil: "commit", timeout: 240_000 });
            await page.waitForFunction('document.querySelector("[data-hydrated]")', undefined, {
              polling: 20,
              timeout: 240_000,
            });
          };
          try {
            await load();
            first.push(performance.now() - begin);
            for (let each = 0; each < RELOADS; each++) reload.push(await time(load));
          } finally {
            await page.close();
            await server.stop();
          }
        }
      }
      yield within(
        `Next under ${bundler}, until the first page`,
        median(ours.first),
        ["`next dev`", median(plain.first)],
        1.2,
      );
      yield within(
        `Next under ${bundler}, a reload`,
        median(ours.reload),
        ["`next dev`", median(plain.reload)],
        1.2,
      );
    }
  } finally {
    await browser.close();
  }
}

interface Series {
  start: () => Promise<{ stop(): Promise<unknown> }>;
  first: number[];
  reload: number[];
}
