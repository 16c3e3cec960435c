import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { slowOnly } from "../slow.js";

/** Takes its pages at once, and answers `/who` with its name. */
const worker = (name) => `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => void (event.request.url.endsWith("/who") && event.respondWith(new Response("${name}")));`;
const register = (url, scope) => `navigator.serviceWorker.register("${url}", { scope: "${scope}" });`;
const main = (more = "") => `${register("/own.js", "/")}${more}\nimport.meta.hot?.accept();`;
const HTML = '<!doctype html><h1>Hello</h1><script type="module" src="/main.js"></script>';

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

describe.each([
  ["hot reload", "tab", "{}"],
  ...slowOnly(["a second server", "server", "{ server: { hmr: false } }"]),
])("by %s", (_, kind, config) => {
  let dev;
  let page;
  const scopes = () =>
    page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname).sort(),
    );
  const who = () => page.evaluate(async () => (await fetch("/who")).text());
  /** This is kept with a registration, and goes with it. */
  const ownLabel = () =>
    page.evaluate(async () => {
      const own = await navigator.serviceWorker.getRegistration("/");
      return (await own.navigationPreload.getState()).headerValue;
    });

  async function preview(edits) {
    const runId = await dev.change(edits);
    expect(await dev.client.startPreview(runId)).toMatchObject({ kind });
    return runId;
  }
  const adding = (name) => ({
    [`public/${name}.js`]: worker(name),
    "main.js": main(register(`/${name}.js`, `/${name}/`)),
  });

  beforeAll(async () => {
    const files = {
      "index.html": HTML,
      "main.js": main(),
      "public/own.js": worker("own"),
      "vite.config.js": `export default ${config};`,
    };
    const app = await createFixtureApp("html", { files });
    configureWriter(app);
    dev = await startDev(app);
    page = await dev.open(browser);
    await page.evaluate(async () =>
      (await navigator.serviceWorker.ready).navigationPreload.setHeaderValue("first"),
    );
  });
  afterAll(async () => {
    await page?.close();
    await dev?.stop();
  });

  test("a preview's worker goes on Before, with another run and on Discard, and the app's own stays", async () => {
    const first = await preview(adding("a"));
    await expect.poll(scopes).toEqual(["/", "/a/"]);
    await dev.client.stopPreview();
    await expect.poll(scopes).toEqual(["/"]);

    await dev.client.startPreview(first);
    await expect.poll(scopes).toEqual(["/", "/a/"]);
    const second = await preview(adding("b"));
    await expect.poll(scopes).toEqual(["/", "/b/"]);
    await dev.client.discard(second);
    await expect.poll(scopes).toEqual(["/"]);
    await expect.poll(ownLabel).toBe("first");
  });

  test("it goes though no tab saw the preview end", async () => {
    const runId = await preview(adding("c"));
    await expect.poll(scopes).toEqual(["/", "/c/"]);
    const url = page.url();
    await page.goto("about:blank");
    await dev.client.discard(runId);
    await page.goto(url, { waitUntil: "commit" });
    await expect.poll(scopes).toEqual(["/"]);
    await expect.poll(ownLabel).toBe("first");
  });

  test.each([
    ["takes the scope of", { "public/new.js": worker("new"), "main.js": register("/new.js", "/") }],
    ["changes the script of", { "public/own.js": worker("new") }],
  ])("after a preview that %s the app's worker, the app's own answers again", async (_, edits) => {
    await expect.poll(who).toBe("own");
    const runId = await preview(edits);
    // The browser looks for a new script on each load, and may keep the new worker waiting.
    const renew = () =>
      page.evaluate(
        async () => (await (await navigator.serviceWorker.getRegistration()).update()).waiting !== null,
      );
    await expect.poll(async () => (await renew()) || (await who()) === "new").toBe(true);
    await dev.client.discard(runId);
    const state = () =>
      page.evaluate(async () => {
        const { waiting, active } = await navigator.serviceWorker.getRegistration();
        return (waiting ?? active).state;
      });
    // The page keeps this record until it has unregistered the preview's workers.
    await expect.poll(() => page.evaluate(() => localStorage.getItem("clicksmith:workers"))).toBeNull();
    await expect.poll(() => Promise.all([who(), state()])).toEqual(["own", "activated"]);
  });

  test("it goes when the dev server does", async () => {
    await preview(adding("d"));
    await expect.poll(scopes).toEqual(["/", "/d/"]);
    // A page of its own, with no reload still to come that would find the server gone.
    await expect.poll(async () => (await page.goto(page.url())).ok()).toBe(true);
    await page.getByText("Not applied").waitFor();
    await dev.stop();
    await expect.poll(scopes).toEqual(["/"]);
  });
});

test("a page that the app's worker keeps in its cache is not reloaded without end", async () => {
  const cacheFirst = `${worker("own")}
    onfetch = (event) => void (event.request.mode === "navigate" && event.respondWith(caches.open("pages").then(
      async (cache) => (await cache.match("/")) ?? cache.put("/", await fetch(event.request)).then(() => cache.match("/")))));`;
  const files = { "index.html": HTML, "main.js": main(), "public/own.js": cacheFirst };
  const app = await createFixtureApp("html", { files });
  configureWriter(app);
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  const page = await dev.open(browser);
  onTestFinished(() => page.close());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();

  await dev.client.startPreview(await dev.change({ "main.js": main('document.title = "After";') }));
  await expect.poll(() => page.title()).toBe("After");
  await page.goto(page.url(), { waitUntil: "commit" });
  // A page that is about to reload never shows this.
  await page.getByText("Not applied").waitFor();
});
