import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { createFixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";
import { openApp } from "./click-to-apply.js";

const TITLE = "src/lib/Title.svelte";
const PATIENCE = { timeout: 90_000, interval: 50 };

/** Has each timer of 15 minutes run out when a file appears. */
const hurry = (file: string) => `import fs from "node:fs";
const start = setTimeout;
globalThis.setTimeout = Object.assign((call, ms, ...rest) => {
  if (ms !== 900_000) return start(call, ms, ...rest);
  const timer = setInterval(() => fs.existsSync(${JSON.stringify(file)}) && (clearInterval(timer), call()), 50);
  return timer;
}, start);`;

test("it starts at the first mark, takes two tabs with their state, ends when idle and comes back", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const scratch = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "idle-"));
  const idle = path.join(scratch, "idle");
  const app = await createFixtureApp("sveltekit");
  const cache = path.join(scratch, "cache");
  const { dev, page } = await openApp(browser, app, [], {
    XDG_CACHE_HOME: cache,
    NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(hurry(idle))}`,
  });
  const titled = (text: string) => ({ [TITLE]: `<h1>${text}</h1>\n` });
  /** The checkouts in which SvelteKit has started. */
  const started = () =>
    fs.existsSync(cache)
      ? foldersIn(cache).filter((each) => fs.existsSync(path.join(each, ".svelte-kit/generated")))
      : [];

  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("/", "", "noopener")),
  ]);
  const tabs = [page, other];
  let loads = 0;
  for (const [index, tab] of tabs.entries()) {
    await tab.waitForLoadState("networkidle");
    const button = tab.locator("main button");
    await expect.poll(async () => (await button.click(), button.textContent()), PATIENCE).not.toBe("Count 0");
    await tab.getByLabel("Name").fill(`Tab ${index}`);
    tab.on("load", () => loads++);
  }
  const expectTabs = (heading: string) =>
    expect
      .poll(() => Promise.all(tabs.map((tab) => tab.locator("h1").textContent())), PATIENCE)
      .toEqual([heading, heading]);

  expect(started()).toEqual([]);
  await page.locator("h1").click({ modifiers: ["Alt"] });
  let checkout: string | undefined;
  await expect.poll(() => ([checkout] = started()), PATIENCE).toHaveLength(1);

  const runId = await dev.change(titled("Welcome"));
  await dev.client.startPreview(runId);
  await expectTabs("Welcome");
  const { server } = (await dev.client.getPreviewSource()).source;
  expect(server.root).toBe(checkout);
  for (const tab of tabs) await tab.getByText("Not applied").waitFor();
  await dev.client.stopPreview();
  await expectTabs("Hello");
  // Only the app's own server lets an answer be cached.
  const caching = async () =>
    (await fetch(`http://localhost:${app.port}/@vite/client`)).headers.get("cache-control");
  await expect.poll(caching, PATIENCE).not.toBe("no-store");

  fs.writeFileSync(idle, "");
  await expect.poll(() => fs.existsSync(checkout), PATIENCE).toBe(false);
  await expect(fetch(server.url)).rejects.toThrow("fetch failed");
  fs.rmSync(idle);
  writeFiles(app.root, titled("Saved"));
  await expectTabs("Saved");
  git(app.root, "commit", "-qam", "Save");

  await dev.client.startPreview(await dev.change(titled("Again")));
  await expectTabs("Again");
  expect(await Promise.all(tabs.map((tab) => tab.getByLabel("Name").inputValue()))).toEqual([
    "Tab 0",
    "Tab 1",
  ]);
  expect(loads).toBe(0);
}, 300_000);

test("it starts at the first mark in a Vite app too, if a plugin there rules hot reload out", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const config = `import fs from "node:fs";
export default { plugins: [{ name: "icons", configureServer: () => fs.writeFileSync("started", "") }] };`;
  const files = {
    "vite.config.js": config,
    "index.html": "<h1>Hello</h1>",
    ".gitignore": "node_modules\nstarted\n",
  };
  const cache = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "cache-"));
  const { page } = await openApp(browser, await createFixtureApp("react", { files }), [], {
    XDG_CACHE_HOME: cache,
  });
  const started = () => foldersIn(cache).filter((each) => fs.existsSync(path.join(each, "started")));
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  expect(started()).toEqual([]);
  await page.locator("h1").click({ modifiers: ["Alt"], position: { x: 10, y: 10 } });
  await expect.poll(started, PATIENCE).toHaveLength(1);
});

/** The second servers' checkouts under a folder. */
function foldersIn(folder: string, depth = 5): string[] {
  if (path.basename(folder).startsWith("preview-")) return [folder];
  if (depth === 0) return [];
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries.flatMap(({ name }) => foldersIn(path.join(folder, name), depth - 1));
}
