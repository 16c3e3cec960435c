import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, type DevSession, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";

const server = (answer: string, imports = "") => `import fs from "node:fs";
import http from "node:http";
${imports}
http.createServer((_, response) => {
  try {
    response.setHeader("content-type", "text/html").end(${answer});
  } catch (error) {
    console.error(error.message);
    response.writeHead(500).end();
  }
}).listen(Number(process.argv[2]));
`;
const MANIFEST = { type: "module", scripts: { dev: "COLOR=green node server.js {{PORT}}" } };

let dev: DevSession;
const get = async () => (await fetch(`http://localhost:${dev.port}/`)).text();

beforeAll(async () => {
  const files = { "package.json": JSON.stringify(MANIFEST), "server.js": server('"Before"') };
  const app = await createFixtureApp("server", { files });
  configureWriter(app);
  writeFiles(app.root, { ".env.local": "MOTTO=Onward" });
  dev = await startDev(app, ["--url", `http://localhost:${app.port}`]);
});
afterAll(() => dev?.stop());

test("is made ready with the user's own files, and gets the run's only when asked", async () => {
  const runId = await dev.change({
    "server.js": server('process.env.COLOR + fs.readFileSync(".env.local")'),
  });
  const sandbox = path.join((await dev.client.getRun(runId)).sandbox.path, `../preview-${runId}`);
  await expect.poll(() => fs.readFileSync(path.join(sandbox, ".env.local"), "utf8")).toBe("MOTTO=Onward");
  expect(fs.readFileSync(path.join(sandbox, "server.js"), "utf8")).toContain("Before");
  expect(await get()).toBe("Before");

  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("greenMOTTO=Onward");
  await dev.client.discard(runId);
  await expect.poll(get).toBe("Before");
  await expect.poll(() => fs.existsSync(sandbox)).toBe(false);
});

test("on Linux, cannot write to the project, and its errors come with its output", async () => {
  const env = path.join(dev.root, ".env.local");
  const runId = await dev.change({ "server.js": server(`fs.writeFileSync(${JSON.stringify(env)}, "")`) });
  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("");
  await expect
    .poll(async () => (await dev.client.getPreview()).preview?.errors)
    .toEqual([{ kind: "build", message: expect.stringMatching(/status 500[^]*\.env\.local/) }]);
  expect(fs.readFileSync(env, "utf8")).toBe("MOTTO=Onward");
  await dev.client.discard(runId);
});

test("installs a new dependency, in the sandbox alone", async () => {
  const manifest = JSON.parse(fs.readFileSync(path.join(dev.root, "package.json"), "utf8"));
  const runId = await dev.change({
    "package.json": JSON.stringify({ ...manifest, dependencies: { greeting: "file:./greeting" } }),
    "greeting/package.json": '{ "name": "greeting", "version": "1.0.0" }',
    "greeting/index.js": 'module.exports = "Installed";',
    "server.js": server("greeting", 'import greeting from "greeting";'),
  });
  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("Installed");
  expect(fs.existsSync(path.join(dev.root, "node_modules/greeting"))).toBe(false);
});

test("shows the runs of a Vite that has no hot reload, and a flip keeps the scroll position", async () => {
  const html = '<!doctype html><body style="height: 5000px"><h1>Before</h1></body>';
  const files = { "index.html": html, "vite.config.js": "export default { server: { hmr: false } };" };
  const app = await createFixtureApp("html", { files });
  configureWriter(app);
  const [vite, browser] = await Promise.all([startDev(app), launchChromium()]);
  onTestFinished(async () => {
    await Promise.all([vite.stop(), browser.close()]);
  });
  const page = await vite.open(browser);
  const look = () => page.evaluate(() => [document.querySelector("h1")?.textContent, scrollY]);
  await page.evaluate(() => scrollTo(0, 1200));

  const runId = await vite.change({ "index.html": html.replace("Before", "After") });
  expect(await vite.client.startPreview(runId)).toMatchObject({ kind: "server" });
  await expect.poll(look).toEqual(["After", 1200]);
  await vite.client.stopPreview();
  await expect.poll(look).toEqual(["Before", 1200]);
});

test("an error that the previewed page throws as it loads reaches the daemon", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  await dev.open(browser);
  const html = '<!doctype html><script type="module">checkout()</script>';
  const runId = await dev.change({ "server.js": server(JSON.stringify(html)) });
  await dev.client.startPreview(runId);
  await expect
    .poll(async () => (await dev.client.getPreview()).preview?.errors)
    .toMatchObject([{ kind: "page", message: "ReferenceError: checkout is not defined" }]);
});
