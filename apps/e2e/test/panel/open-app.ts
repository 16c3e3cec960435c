import { scriptedProviders } from "@clicksmith/daemon/testing";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { startDev } from "../../src/support/dev-session.js";
import { type FixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { handsOn } from "./hands.js";

/** Starts an app with a scripted agent, and opens it with the real picker. */
export async function openApp(app: FixtureApp, hand, claude = [], env = {}) {
  writeFiles(app.root, {
    ".clicksmith/agents.config.json": JSON.stringify({
      agents: scriptedProviders({ claude }, `${app.root}-scripts`),
      defaultAgent: "claude",
    }),
    ".git/info/exclude": ".clicksmith",
  });
  const dev = await startDev(app, [], env);
  onTestFinished(() => dev.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await dev.open(browser);
  page.setDefaultTimeout(90_000);
  const hands = handsOn(page, hand);
  // A preview by a second server reloads the page once.
  const poll = (read) => expect.poll(() => read().catch(() => undefined), { timeout: 90_000 });
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  return {
    ...hands,
    dev,
    page,
    poll,
    styleOf: (selector, property) =>
      poll(() => page.locator(selector).evaluate((node, name) => getComputedStyle(node)[name], property)),
    /** The edits are in a turn, and the page has them from there. */
    expectEdited: async (text) => {
      const diff = async () => dev.client.getDiff((await dev.client.listRuns()).runs[0].runId);
      await poll(diff).toContain(text);
      await poll(() => hands.find("status", "Last edit").innerText()).toMatch(/^Edited/);
    },
  };
}
