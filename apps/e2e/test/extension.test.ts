import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { createDaemonTestContext } from "@clicksmith/daemon/testing";
import { chromium } from "playwright-core";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../src/support/axe.js";
import { chromiumOptions } from "../src/support/chromium.js";
import { createExampleApp } from "../src/support/example-app.js";
import { example } from "../src/support/manual.js";
import { controlsOf } from "./panel/helpers.js";

const OUTPUT = path.resolve(import.meta.dirname, "../../extension/.output");
const EXTENSION = path.join(OUTPUT, "chrome-mv3");
// Enough for Vite's own page, and no frame or other origin.
const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'";

async function startDaemon(options) {
  const context = await createDaemonTestContext({ tmpDir: process.env.TEST_SCRATCH, ...options });
  onTestFinished(context.cleanup);
  return { ...context, read: (file) => fs.readFileSync(path.join(context.cwd, file), "utf8") };
}

test("from click to apply under plain Vite and a CSP that forbids frames, across a stop of the worker", async () => {
  const { root, port } = await createExampleApp();
  const { client, read } = await startDaemon({ cwd: root });
  const vite = await createServer({
    root,
    logLevel: "error",
    server: { port, headers: { "content-security-policy": POLICY } },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  const appUrl = `http://localhost:${vite.httpServer.address().port}/`;
  const browser = await chromium.launchPersistentContext(
    fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "profile-")),
    chromiumOptions([`--disable-extensions-except=${EXTENSION}`, `--load-extension=${EXTENSION}`]),
  );
  onTestFinished(() => browser.close());
  const worker = browser.serviceWorkers()[0] ?? (await browser.waitForEvent("serviceworker"));
  const id = new URL(worker.url()).host;
  await expect.poll(() => worker.evaluate("globalThis.chrome?.action?.onClicked.hasListeners()")).toBe(true);

  const page = await browser.newPage();
  await page.goto(appUrl);
  const devtools = await browser.browser().newBrowserCDPSession();
  const pressToolbarButton = async () => {
    await page.bringToFront();
    const { targetInfos } = await devtools.send("Target.getTargets", { filter: [{ type: "tab" }] });
    await devtools.send("Extensions.triggerAction", {
      id,
      targetId: targetInfos.find(({ url }) => url === appUrl).targetId,
    });
  };

  await pressToolbarButton();
  const optionsPage = () => browser.pages().find((each) => each.url().endsWith("/options.html"));
  await expect.poll(optionsPage).toBeDefined();
  const options = controlsOf(optionsPage());
  await options.find("textbox", "Pairing link").fill("https://example.com/pair#code");
  await options.press("Pair");
  await options.expectText("status", undefined, "not a pairing link");
  await options.find("textbox", "Pairing link").fill((await client.createPairingCode()).url);
  await options.press("Pair");
  await options.expectText("status", undefined, "Paired with");
  expect(await accessibilityFaults(optionsPage().mainFrame())).toEqual([]);

  const uninvited = await browser.newPage();
  await uninvited.goto(`${appUrl}other`);
  await uninvited.evaluate(
    (src) => document.body.append(Object.assign(document.createElement("iframe"), { src })),
    `chrome-extension://${id}/panel.html`,
  );
  await uninvited.frameLocator("iframe").getByText("Press the ClickSmith button").waitFor();

  await pressToolbarButton();
  await page.getByRole("button", { name: "Mark an element", pressed: true }).waitFor();
  const { x, y } = await page.getByRole("button", { name: "Get started" }).boundingBox();
  await page.mouse.click(x + 5, y + 5);
  const { find, press, expectText, expectStatus } = controlsOf(
    page.frameLocator('iframe[title="ClickSmith"]'),
  );
  // The page may be another project's, so nothing is saved before the user has said that it is not.
  await find("heading", `Is this page part of ${path.basename(root)}?`).waitFor();
  await expectText("main", undefined, root);
  expect((await client.listSessions()).sessions).toEqual([]);
  await press("Yes");
  await expectText("list", "Marks", "src/App.jsx:");

  const tab = await browser.newCDPSession(page);
  const states = [];
  tab.on("ServiceWorker.workerVersionUpdated", ({ versions }) =>
    states.push(...versions.map((each) => `${each.scriptURL} ${each.runningStatus}`)),
  );
  await tab.send("ServiceWorker.enable");
  await tab.send("ServiceWorker.stopAllWorkers");
  await expect.poll(() => states).toContain(`${worker.url()} stopped`);
  await page.reload();
  await find("combobox", "Agent").selectOption("direct");
  await find("textbox", "Text of #1").fill("Start free trial");
  await press("Send");
  await expectStatus("Ready");
  await expectText("main", undefined, `Changes go to the project ${path.basename(root)}`);
  await expectText("main", undefined, "start the app with clicksmith dev");
  expect(
    await find("button")
      .filter({ hasText: /preview/i })
      .count(),
  ).toBe(0);
  expect(read("src/App.jsx")).toContain("<Button>Get started</Button>");
  await press("Apply");
  await expectStatus("Applied");
  expect(read("src/App.jsx")).toContain("<Button>Start free trial</Button>");
  await page.getByRole("button", { name: "Start free trial" }).waitFor();
});

test("the build is a zip that asks for no site", () => {
  const manifest = JSON.parse(fs.readFileSync(path.join(EXTENSION, "manifest.json"), "utf8"));
  expect(manifest.permissions).toEqual(["activeTab", "scripting", "storage"]);
  expect(Object.keys(manifest).filter((key) => /host_permissions|content_scripts/.test(key))).toEqual([]);
  expect(fs.readFileSync(path.join(OUTPUT, "clicksmith-extension.zip"), "latin1")).toMatch(
    /^PK[^]*manifest\.json/,
  );
});

test("the manual's example pairs and applies", async () => {
  const { client, read } = await startDaemon({ files: { "index.html": "<h1>Pricing</h1>\n" } });
  const code =
    example("docs/extension.md", "Writing your own").replace(/^import .*/, "") +
    example("docs/extension.md", "Writing your own", 2);
  const link = (await client.createPairingCode()).url;
  const run = new (async () => {}).constructor(
    "DaemonClient",
    "link",
    "location",
    `${code}\nawait client.close();`,
  );
  await run(DaemonClient, link, { origin: "chrome-extension://example" });
  expect(read("index.html")).toBe("<h1>Hello</h1>\n");
});
