import fs from "node:fs";
import path from "node:path";
import { launchChromium } from "../../support/chromium.js";
import { startDev } from "../../support/dev-session.js";
import { createExampleApp } from "../../support/example-app.js";
import { writeFiles } from "../../support/fixture-app.js";
import { startPlainVite } from "../../support/plain-vite.js";
import { interleave, type Row, within } from "../measure.js";
import { MARKER, timeChange } from "../time-change.js";

const ROUNDS = Number(process.env.ROUNDS ?? 21);
const FILE = "src/App.jsx";
/** An agent that adds its argument to the heading. */
const ADDER = `const fs = require("fs");
fs.writeFileSync("${FILE}", fs.readFileSync("${FILE}", "utf8").replace("</h1>", process.argv[1] + "</h1>"));`;

/** From a variant's key, or a save, until the page has changed. */
export default async function* flipVariants(): AsyncIterable<Row> {
  const [app, plainApp] = [await createExampleApp(), await createExampleApp()];
  const words = [MARKER, "Other"];
  const agents = words.map((word) => ({
    id: word.toLowerCase(),
    command: process.execPath,
    args: ["-e", ADDER, word],
  }));
  writeFiles(app.root, { ".clicksmith/agents.config.json": JSON.stringify({ agents }) });
  const source = fs.readFileSync(path.join(app.root, FILE), "utf8");
  const [browser, dev, plain] = await Promise.all([
    launchChromium(),
    startDev(app),
    startPlainVite(plainApp),
  ]);
  try {
    const [page, plainPage] = [await dev.open(browser), await browser.newPage()];
    await plainPage.goto(plain.url);
    await plainPage.locator("h1").waitFor();
    await page.getByRole("button", { name: "Panel", exact: true }).click();
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    await panel.getByRole("textbox", { name: "Prompt" }).waitFor();
    const { runIds = [] } = await dev.client.run({
      prompt: "Go",
      variants: agents.map(({ id }) => ({ agentId: id })),
    });
    for (const runId of runIds) await dev.client.waitForRun(runId);
    await dev.client.startPreview(runIds[1] as string);
    await panel.getByRole("radiogroup", { name: "Variants" }).getByRole("radio").last().click();
    await page.getByRole("heading", { name: "Other" }).waitFor();
    // The thumbnails are taken once, and a headless browser starts for them.
    await panel
      .locator(".thumbnail [data-status=running]")
      .first()
      .waitFor({ state: "detached", timeout: 120_000 });

    const save = (word: string): void =>
      writeFiles(plainApp.root, { [FILE]: source.replace("</h1>", `${word}</h1>`) });
    const times = await interleave(ROUNDS, {
      first: () => timeChange(page, true, () => page.keyboard.press("1")),
      save: () => timeChange(plainPage, true, () => save(MARKER)),
      second: () => timeChange(page, false, () => page.keyboard.press("2")),
      saveAgain: () => timeChange(plainPage, false, () => save("Other")),
    });
    yield within("The key 1, on the example", times.first, ["a save", times.save], 1.5);
    yield within("The key 2, on the example", times.second, ["a save", times.saveAgain], 1.5);
  } finally {
    await Promise.all([browser.close(), dev.stop(), plain.stop()]);
  }
}
