import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { appEnvironment } from "../../src/support/dev-session.js";
import { inTerminal } from "../../src/support/in-terminal.js";
import { controlsOf } from "../panel/helpers.js";
import { WITH_BROWSER } from "./helpers.js";

const START = fileURLToPath(new URL("../../../demo/dist/start.js", import.meta.url));

test("in a terminal, `npm start` shows the report of an edit that needs no account", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const scratch = process.env.TEST_SCRATCH;
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  // `true` stands in for the user's browser, which would use up the link.
  const env = { ...unset, ...appEnvironment(), ...WITH_BROWSER, TMPDIR: scratch, BROWSER: "true" };
  const demo = inTerminal([process.execPath, START], scratch, env);
  onTestFinished(async () => {
    demo.type("\x03");
    await demo.exitCode;
  });
  const link = () => /(http:\S+\/pair#\w+)\s/.exec(demo.text())?.[1];
  await expect.poll(link, { timeout: 90_000 }).toBeDefined();

  const page = await browser.newPage();
  await page.goto(link());
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  await page.getByRole("button", { name: "Get started" }).click({ modifiers: ["Alt"] });
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  await controlsOf(panel).ask("text #1 Start free trial", "direct");
  const report = panel.getByRole("region", { name: "Change report" });
  await report.getByText(/^Changed (?:only )?here/).waitFor({ timeout: 90_000 });
});
