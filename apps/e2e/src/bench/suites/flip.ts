import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { launchChromium } from "../../support/chromium.js";
import { configureWriter, startDev } from "../../support/dev-session.js";
import { createFixtureApp, type Files, writeFiles } from "../../support/fixture-app.js";
import { manyModules } from "../../support/many-modules.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { interleave, type Row, within } from "../measure.js";
import { MARKER, timeChange } from "../time-change.js";

const ROUNDS = Number(process.env.ROUNDS ?? 21);
const EXAMPLE = fileURLToPath(new URL("../../../../demo/example", import.meta.url));

/** From the request, or the save, until the page has changed. */
export default async function* flip(): AsyncIterable<Row> {
  const browser = await launchChromium();
  try {
    const manifest = JSON.parse(fs.readFileSync(path.join(EXAMPLE, "package.json"), "utf8"));
    const onFreePort = {
      "package.json": JSON.stringify({ ...manifest, scripts: { dev: "vite --port {{PORT}}" } }),
    };
    yield* measure(browser, "the example", EXAMPLE, onFreePort, "src/App.jsx");
    yield* measure(browser, "1,000 modules", "react", manyModules(1000), "src/Title.jsx");
  } finally {
    await browser.close();
  }
}

async function* measure(
  browser: Browser,
  name: string,
  fixture: string,
  files: Files,
  file: string,
): AsyncIterable<Row> {
  const [app, plainApp] = [
    await createFixtureApp(fixture, { files }),
    await createFixtureApp(fixture, { files }),
  ];
  configureWriter(app);
  const before = fs.readFileSync(path.join(app.root, file), "utf8");
  const [dev, plain] = await Promise.all([startDev(app), startPlainVite(plainApp)]);
  try {
    const [page, plainPage] = [await dev.open(browser), await browser.newPage()];
    await plainPage.goto(plain.url);
    await Promise.all([page, plainPage].map((each) => each.locator("h1").waitFor()));

    let runId: string | undefined;
    let round = 0;
    const edited = (): string => before.replace("</h1>", `${MARKER} ${round}</h1>`);
    const after = (): Promise<unknown> => dev.client.startPreview(runId as string);
    const times = await interleave(ROUNDS, {
      async first() {
        round++;
        runId = await dev.change({ [file]: edited() }, runId);
        return timeChange(page, true, after);
      },
      before: () => timeChange(page, false, () => dev.client.stopPreview()),
      async again() {
        const time = await timeChange(page, true, after);
        await timeChange(page, false, () => dev.client.stopPreview());
        return time;
      },
      save: () => timeChange(plainPage, true, () => writeFiles(plainApp.root, { [file]: edited() })),
      undo: () => timeChange(plainPage, false, () => writeFiles(plainApp.root, { [file]: before })),
    });
    yield within(`After, for a new turn, on ${name}`, times.first, ["a save", times.save], 1.5);
    yield within(`After again, on ${name}`, times.again, ["a save", times.save], 1.5);
    yield within(`Before, on ${name}`, times.before, ["a save", times.undo], 1.5);
    await Promise.all([page.close(), plainPage.close()]);
  } finally {
    await Promise.all([dev.stop(), plain.stop()]);
  }
}
