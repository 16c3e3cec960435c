import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, type DevSession, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, git, writeFiles } from "../../src/support/fixture-app.js";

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

/** The second server's folders. */
async function checkouts(runId: string) {
  const folder = path.dirname((await dev.client.getRun(runId)).sandbox.path);
  return fs
    .readdirSync(folder)
    .flatMap((name) => (name.startsWith("preview-") ? [path.join(folder, name)] : []));
}

test("is made ready with the user's own files, gets the run's only when asked, and outlives the run", async () => {
  const runId = await dev.change({
    "server.js": server('process.env.COLOR + fs.readFileSync(".env.local")'),
  });
  await expect.poll(() => checkouts(runId)).toHaveLength(1);
  const [sandbox] = await checkouts(runId);
  const read = (file: string) => fs.readFileSync(path.join(sandbox, file), "utf8");
  await expect.poll(() => read(".env.local")).toBe("MOTTO=Onward");
  expect(read("server.js")).toContain("Before");
  expect(await get()).toBe("Before");
  expect(git(dev.root, "for-each-ref") + git(dev.root, "worktree", "list")).not.toContain("preview-");

  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("greenMOTTO=Onward");
  await dev.client.discard(runId);
  await expect.poll(get).toBe("Before");
  await expect.poll(() => read("server.js")).toContain("Before");
});

test("the next run finds no file of the last, nor any that its code wrote", async () => {
  const list =
    'fs.readdirSync(".", { recursive: true }).filter((name) => name.includes("left")).sort().join()';
  const writes = 'fs.mkdirSync("dist"); fs.writeFileSync("dist/left-by-code", "");';
  const first = await dev.change({ "left-by-agent": "", "server.js": server(list, writes) });
  const second = await dev.change({ "server.js": server(`"Found: " + ${list}`) });
  await dev.client.startPreview(first);
  await expect.poll(get).toBe("dist/left-by-code,left-by-agent");
  await dev.client.startPreview(second);
  await expect.poll(get).toBe("Found: ");
  for (const runId of [first, second]) await dev.client.discard(runId);
});

test("follows the user's saves and .env files, and writes no object to the repository for them", async () => {
  const runId = await dev.change({
    "server.js": server('fs.readFileSync("page.html") + fs.readFileSync(".env.local")'),
  });
  await dev.client.startPreview(runId);
  await expect.poll(get).toContain("Hello");
  const objects = git(dev.root, "count-objects");
  writeFiles(dev.root, { "page.html": "Saved " });
  await expect.poll(get).toBe("Saved MOTTO=Onward");
  writeFiles(dev.root, { ".env.local": "MOTTO=Upward" });
  await expect.poll(get).toBe("Saved MOTTO=Upward");
  expect(git(dev.root, "count-objects")).toBe(objects);

  writeFiles(dev.root, { ".env.local": "MOTTO=Onward", "server.js": server('"Mine"') });
  await expect
    .poll(() => dev.client.getPreview())
    .toEqual({
      preview: null,
      ended: { runId, message: expect.stringContaining("same lines of server.js") },
    });
  git(dev.root, "checkout", ".");
  await dev.client.discard(runId);
});

test("gets the user's large untracked files, which stay out of the repository", async () => {
  const files = { "small.bin": Buffer.alloc(2 ** 21, 1), "large.bin": Buffer.alloc(2 ** 26, 2) };
  const runId = await dev.change({
    "server.js": server('["small.bin", "large.bin"].map((file) => fs.statSync(file).size).join()'),
  });
  writeFiles(dev.root, files);
  onTestFinished(() => void git(dev.root, "clean", "-f", "*.bin"));
  await dev.client.startPreview(runId);
  await expect.poll(get).toBe(`${2 ** 21},${2 ** 26}`);
  for (const file of Object.keys(files))
    expect(() => git(dev.root, "cat-file", "-e", git(dev.root, "hash-object", file))).toThrow("cat-file");
  await dev.client.discard(runId);
});

test("with nothing to confine it, runs a run's code only while the user agrees", async () => {
  const app = await createFixtureApp("server");
  configureWriter(app);
  const unconfined = await startDev(app, ["--url", `http://localhost:${app.port}`], {
    CLICKSMITH_BUBBLEWRAP: "0",
  });
  onTestFinished(() => unconfined.stop());
  await unconfined.client.withdrawConsent();
  const runId = await unconfined.change({ "added.txt": "" });
  const folder = path.dirname((await unconfined.client.getRun(runId)).sandbox.path);
  const copies = (file: string) =>
    fs
      .readdirSync(folder)
      .filter((name) => name.startsWith("preview-") && fs.existsSync(path.join(folder, name, file)));

  await expect.poll(() => copies("server.js")).toHaveLength(1);
  await expect(unconfined.client.startPreview(runId)).rejects.toMatchObject({ code: "NEEDS_CONSENT" });
  expect(copies("added.txt")).toEqual([]);
  await unconfined.client.giveConsent({ runId });
  await unconfined.client.startPreview(runId);
  expect(copies("added.txt")).toHaveLength(1);

  const { url } = (await unconfined.client.getPreviewSource()).source.server;
  await unconfined.client.withdrawConsent();
  await expect(fetch(url)).rejects.toThrow("fetch failed");
  expect(await unconfined.client.getPreview()).toMatchObject({ preview: null });
});

test("can be turned off", async () => {
  const app = await createFixtureApp("server");
  configureWriter(app);
  const off = await startDev(app, ["--url", `http://localhost:${app.port}`, "--second-server", "off"]);
  onTestFinished(() => off.stop());
  await expect(off.client.startPreview(await off.change({ "added.txt": "" }))).rejects.toThrow(
    /server is not Vite.*--second-server off/,
  );
});

test("on Linux, cannot write to the project, and its errors come with its output", async () => {
  const env = path.join(dev.root, ".env.local");
  const runId = await dev.change({ "server.js": server(`fs.writeFileSync(${JSON.stringify(env)}, "")`) });
  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("");
  await expect
    .poll(async () => (await dev.client.getPreview()).preview?.errors)
    .toEqual([{ kind: "request", message: expect.stringMatching(/status 500[^]*\.env\.local/) }]);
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
  await dev.client.giveConsent({ runId });
  await dev.client.startPreview(runId);
  await expect.poll(get).toBe("Installed");
  expect(fs.existsSync(path.join(dev.root, "node_modules/greeting"))).toBe(false);
});

test("an install that never ends holds up no other run's preview", async () => {
  const manifest = JSON.parse(fs.readFileSync(path.join(dev.root, "package.json"), "utf8"));
  const scripts = { ...manifest.scripts, preinstall: "touch installing; sleep 600" };
  const stuck = await dev.change({
    "package.json": JSON.stringify({ ...manifest, scripts, dependencies: { never: "file:./never" } }),
    "never/package.json": '{ "name": "never", "version": "1.0.0" }',
  });
  const other = await dev.change({ "server.js": server('"Other"') });
  await dev.client.giveConsent({ runId: stuck });
  const waiting = dev.client.startPreview(stuck);
  const isInstalling = (folder) => fs.existsSync(path.join(folder, "installing"));
  await expect.poll(async () => (await checkouts(stuck)).some(isInstalling)).toBe(true);
  await Promise.all([waiting, dev.client.startPreview(other)]);
  await expect.poll(get).toBe("Other");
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
  expect(await vite.client.startPreview(runId)).toMatchObject({
    kind: "server",
    reason: expect.stringMatching(/^Vite's hot reload is turned off.*reloads on each flip/),
  });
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
