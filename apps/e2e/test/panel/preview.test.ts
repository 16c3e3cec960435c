import fs from "node:fs";
import path from "node:path";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createExampleApp } from "../../src/support/example-app.js";
import { git, writeFiles } from "../../src/support/fixture-app.js";
import { controlsOf } from "./helpers.js";

test("on the example app: consent, flips, a mark and errors sent back, an earlier turn, Apply", async () => {
  const app = await createExampleApp();
  // To the scripted agent `{0}` is a placeholder.
  const source = fs.readFileSync(path.join(app.root, "src/App.jsx"), "utf8").replace("{0}", "{ 0 }");
  const withButton = (button) => [
    { write: "src/App.jsx", content: source.replace("<Button>Get started", button) },
  ];
  const claude = [
    { when: "Build error", steps: withButton("<Button>Last try") },
    { when: "checkout is not defined", steps: withButton("<Button =>Broken") },
    { when: "Wire up", steps: withButton("<Button onClick={() => checkout()}>Second try") },
    ...withButton("<Button>First try"),
  ];
  const agents = scriptedProviders({ claude }, `${app.root}-scripts`);
  writeFiles(app.root, {
    ".clicksmith/agents.config.json": JSON.stringify({ agents }),
    ".git/info/exclude": ".clicksmith",
  });
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await dev.open(browser);
  const { find, press, ask, expectText, expectStatus } = controlsOf(
    page.frameLocator('iframe[title="ClickSmith"]'),
  );
  const button = page.locator(".featured .button");
  const expectButton = (text) => expect.poll(() => button.innerText()).toBe(text);

  await page.getByRole("button", { name: "Yearly" }).click();
  await button.click({ modifiers: ["Alt"] });
  await expectText("list", "Marks", "src/App.jsx:");
  await expect.poll(() => find("textbox", "Prompt").evaluate((field) => field.matches(":focus"))).toBe(true);
  await ask("Reword #1", "claude");
  await expectStatus("Ready");
  await expect.poll(() => page.title()).toMatch(/^✓ Ready/);
  expect((await dev.client.getPreview()).preview).toBeNull();
  await press("Show preview");
  await expectButton("First try");
  await find("radio", "Before").click();
  await expectButton("Get started");
  await page.keyboard.press("Control+Shift+Comma");
  await expectButton("First try");

  await button.click({ modifiers: ["Alt"] });
  await expectText("list", "Marks", "First try");
  await ask("Wire up #1");
  await expectButton("Second try");
  expect(await page.locator(".featured .price strong").innerText()).toBe("$16");
  await button.dispatchEvent("click");
  await expectText("region", "Checks", "checkout is not defined");
  expect(await accessibilityFaults(page.frames().at(-1))).toEqual([]);
  await press("Send to agent");
  await expectText("region", "Checks", "Build error");
  await press("Send to agent");
  await expectButton("Last try");
  expect((await dev.client.listRuns()).runs).toMatchObject([{ turn: 4 }]);
  expect(git(app.root, "status", "--porcelain")).toBe("");

  await find("combobox", "Turn").selectOption("1");
  await expectButton("First try");
  await expectText("region", "Changes", "First try");
  await press("Apply");
  await expectStatus("Applied");
  expect(git(app.root, "show", "HEAD:src/App.jsx")).toContain("First try");
  await expectButton("First try");

  // As `clicksmith run` and `clicksmith preview` would, while the panel shows another run.
  const { runId } = await dev.client.run({ prompt: "Wire up again", execution: { agentId: "claude" } });
  await dev.client.waitForRun(runId);
  await dev.client.startPreview(runId);
  await expectButton("Second try");
  await expectText("region", "Changes", "Second try");
  await find("radio", "After").waitFor();

  // Ctrl-C leaves the page on the preview, so nothing may call it Before.
  await dev.stop();
  await expectText("main", undefined, "ClickSmith has stopped");
  await expect.poll(() => page.getByRole("button", { name: "Before" }).count()).toBe(0);
  expect(await find("radio", "Before").count()).toBe(0);
});

test("a slow answer about the preview does not hide an error that came after it", async () => {
  const app = await createExampleApp();
  configureWriter(app);
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await dev.open(browser);
  const { find, expectText } = controlsOf(page.frameLocator('iframe[title="ClickSmith"]'));
  await dev.client.startPreview(await dev.change({ "notes.txt": "New\n" }));
  await page.getByRole("button", { name: "Panel" }).click();
  await find("radio", "Before").click();
  await expect.poll(() => dev.client.getPreview()).toEqual({ preview: null });

  let isHeld = false;
  await page.route("**/preview", async (route) => {
    const response = await route.fetch();
    const { preview } = await response.json();
    if (preview && !isHeld) {
      isHeld = true;
      await dev.client.reportPreviewError({
        revision: preview.revision,
        error: { kind: "page", message: "Late" },
      });
      await expectText("region", "Checks", "Late");
    }
    await route.fulfill({ response });
  });
  await find("radio", "After").click();
  await find("radiogroup", "Preview").locator("xpath=parent::*[@aria-busy='false']").waitFor();
  expect(await find("region", "Checks").count()).toBe(1);
});

test("a browser that missed the pairing link is told how to connect", async () => {
  const app = await createExampleApp();
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://localhost:${app.port}/`);
  await page.locator("clicksmith-picker").waitFor({ state: "attached" });
  await page.locator(".featured .button").click({ modifiers: ["Alt"] });
  const advice = page.getByText("clicksmith open");
  await expect.poll(() => advice.allInnerTexts()).toEqual([`clicksmith open http://localhost:${app.port}`]);
});

test("with nothing to confine it, the first result asks one question, for the preview and the checks", async () => {
  const app = await createExampleApp();
  configureWriter(app, { defaultAgent: "writer", checks: ["true"] });
  const dev = await startDev(app, [], { CLICKSMITH_BUBBLEWRAP: "0" });
  onTestFinished(() => dev.stop());
  await dev.client.withdrawConsent();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await dev.open(browser);
  const { find, press, ask, expectText } = controlsOf(page.frameLocator('iframe[title="ClickSmith"]'));
  const source = fs.readFileSync(path.join(app.root, "src/App.jsx"), "utf8");
  await page.locator("h1").click({ modifiers: ["Alt"] });
  await expectText("list", "Marks", "src/App.jsx:");
  await ask(JSON.stringify({ "src/App.jsx": source.replace("Simple pricing", "Plans") }));
  await expectText("alert", undefined, "A preview also runs it with your login.");
  expect(await find("button", "Show preview").count()).toBe(0);
  await press("Allow and preview");
  await page.getByRole("heading", { name: "Plans" }).waitFor();
  await expectText("region", "Checks", "passed");
});
