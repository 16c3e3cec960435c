// Each test holds a request at the moment that a preview begins or ends.
import { once } from "node:events";
import http from "node:http";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { WebSocket } from "ws";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";

/**
 * Either server asks the test before it answers a `?held` request. The second sends the start of `?held=half` first.
 * For `?busy`, a server does nothing else meanwhile.
 */
const config = (port) => `import { execFileSync } from "node:child_process";
export default { plugins: [{ name: "hold", configureServer(server) {
  server.middlewares.use(async (request, response, next) => {
    if (request.url.endsWith("=half") && process.env.CLICKSMITH_PREVIEW_PORT)
      response.setHeader("content-type", "text/html").write("<!doctype html><body><p>Half");
    if (request.url.includes("?held")) await fetch("http://127.0.0.1:${port}");
    if (request.url.includes("?busy")) execFileSync(process.execPath, ["-e", 'fetch("http://127.0.0.1:${port}")']);
    next();
  });
} }] };`;
const HTML = '<!doctype html><h1></h1><script type="module" src="/main.js"></script>';
const main = (text) => `document.querySelector("h1").textContent = "${text}";\nimport.meta.hot.accept();`;

let browser;
let dev;
let page;
let gate;
let isHolding = false;
const heading = () => page.evaluate(() => document.querySelector("h1")?.textContent);
const workers = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const url = (path) => `http://localhost:${dev.port}${path}`;
/** The page answers nothing while it waits for the next one. */
const follow = (path) => void page.evaluate((to) => location.assign(to), path).catch(() => {});

const expectHeading = (text) => expect.poll(heading).toBe(text);

/** A reload that is still to come may cancel the first try. */
async function load(text) {
  await expect.poll(async () => (await page.goto(url("/"))).ok()).toBe(true);
  await expectHeading(text);
}

/** Resolves when the next `?held` request has come, with the function that lets it go on. */
async function hold() {
  isHolding = true;
  const [, response] = await once(gate, "request");
  isHolding = false;
  return () => response.end();
}

/** What the gateway tells pages from now on. */
async function listen() {
  const states = [];
  const socket = new WebSocket(url("/__clicksmith/live").replace("http", "ws"), { origin: url("") });
  socket.onmessage = ({ data }) => states.push(JSON.parse(data));
  await expect.poll(() => states).toHaveLength(1);
  return { states, close: () => socket.close() };
}

/** A change to the config has the second server restarted on each flip. */
const restarting = (text) => ({
  "main.js": main(text),
  "vite.config.js": `${config(gate.address().port)} // ${text}`,
});

beforeAll(async () => {
  gate = http.createServer((_, response) => isHolding || response.end()).listen(0, "127.0.0.1");
  await once(gate, "listening");
  const files = {
    "index.html": HTML,
    "main.js": main("Before"),
    "public/worker.js": "",
    "vite.config.js": config(gate.address().port),
  };
  const app = await createFixtureApp("html", { files });
  configureWriter(app);
  [browser, dev] = await Promise.all([launchChromium(), startDev(app)]);
  page = await dev.open(browser);
});
beforeEach(() => load("Before"));
afterEach(async () => {
  const { preview } = await dev.client.getPreview();
  if (preview) await dev.client.discard(preview.runId);
  await expectHeading("Before");
});
afterAll(async () => {
  await browser?.close();
  await dev?.stop();
  gate.closeAllConnections();
  gate.close();
});

test.each([
  ["before its answer", "/?held"],
  ["half way", "/?held=half"],
])("a page comes back when the second server ends %s", async (_, path) => {
  const runId = await dev.change(restarting("After"));
  await dev.client.startPreview(runId);
  await expect.poll(heading).toBe("After");

  const held = hold();
  follow(path);
  await held;
  await dev.client.discard(runId);

  await page.waitForURL(url(path), { waitUntil: "commit" });
  await expect.poll(heading).toBe("Before");
});

test("a page is told of the other server and of the preview in one message", async () => {
  const { states, close } = await listen();
  const runId = await dev.change(restarting("After"));
  await dev.client.startPreview(runId);
  await expect.poll(heading).toBe("After");
  await dev.client.discard(runId);
  await expect.poll(heading).toBe("Before");
  close();

  const told = new Set(states.map(({ server, revision }) => `${revision ? "After" : "Before"} ${server}`));
  expect([...told].map((state) => state.split(" ")[0])).toEqual(["Before", "After", "Before"]);
  expect(new Set(states.map(({ server }) => server)).size).toBe(3);
});

test("a worker that is still being fetched at Before goes too", async () => {
  await dev.client.startPreview(await dev.change({ "main.js": main("After") }));
  await expect.poll(heading).toBe("After");
  await load("After");
  const held = hold();
  await page.evaluate(() => {
    window.registering = navigator.serviceWorker.register("/worker.js?held");
  });
  const release = await held;
  await dev.client.stopPreview();
  // The page has looked for the preview's workers, or waits to.
  await page.waitForFunction(() => {
    void navigator.locks.query().then(({ pending }) => (window.isWaiting = pending.length > 0));
    return window.isWaiting || localStorage.getItem("clicksmith:workers") === null;
  });
  release();

  // To be rid of it, the page loads again.
  await expect.poll(() => page.evaluate(() => "registering" in window)).toBe(false);
  await expect.poll(workers).toBe(0);
});

test("a link that is followed as a preview begins leads there, and to the preview", async () => {
  // With a worker, a page that stays stale gets only so many reloads.
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/worker.js");
    await navigator.serviceWorker.ready;
  });
  await page.reload();
  await page.locator("clicksmith-picker").waitFor({ state: "attached" });
  // The page fetches this just before it would reload.
  await page.evaluate(() => document.head.insertAdjacentHTML("beforeend", '<link href="/worker.js?held">'));
  const runId = await dev.change({ ...restarting("After"), "index.html": `${HTML}<title>After</title>` });

  const held = hold();
  follow("/?held");
  const release = await held;
  const renewal = hold();
  await dev.client.startPreview(runId);
  (await renewal)();
  release();

  await expect.poll(() => page.title()).toBe("After");
  expect(page.url()).toBe(url("/?held"));
});

test("a folder that goes and comes back while the second server is busy still shows its later edits", async () => {
  const runId = await dev.change({ "main.js": 'import "./new/part.js";', "new/part.js": main("One") });
  await dev.change({ "main.js": main("Two"), "new/part.js": null }, runId);
  await dev.change({ "main.js": 'import "./new/part.js";', "new/part.js": main("Three") }, runId);
  await dev.client.startPreview(runId, { turn: 1 });
  await expectHeading("One");

  const held = hold();
  const answered = fetch(url("/?busy"));
  const release = await held;
  for (const turn of [2, 1]) await dev.client.startPreview(runId, { turn });
  const updated = page.waitForResponse(/part\.js\?t=/);
  release();
  await Promise.all([answered, updated]);
  await dev.client.startPreview(runId, { turn: 3 });
  await expectHeading("Three");
});
