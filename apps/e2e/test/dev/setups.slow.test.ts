import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";
import { expectClickToApply, openApp } from "./click-to-apply.js";
import { forward } from "./forward.js";

let browser: Browser;
// This replaces Playwright's list of disabled features, which would turn storage partitioning off.
beforeAll(async () => void (browser = await launchChromium(["--disable-features=HttpsUpgrades"])));
afterAll(() => browser.close());

const REACT = { file: "src/Title.jsx", line: 2, preview: "tab" } as const;
const viteConfig = (server: object) => ({
  "vite.config.js": `import react from "@vitejs/plugin-react";
export default { plugins: [react()], server: ${JSON.stringify(server)} };`,
});

test("vite --host ::1", async () => {
  const app = await createFixtureApp("react", {
    files: viteConfig({ host: "::1", headers: { "Referrer-Policy": "no-referrer" } }),
  });
  const opened = await openApp(browser, app);
  expect(new URL(opened.page.url()).hostname).toBe("[::1]");
  await expectClickToApply(opened, REACT);
});

test("a cross-origin isolated page", async () => {
  const headers = {
    "Cross-Origin-Embedder-Policy": "require-corp",
    "Cross-Origin-Opener-Policy": "same-origin",
  };
  const opened = await openApp(browser, await createFixtureApp("react", { files: viteConfig({ headers }) }));
  await expectClickToApply(opened, REACT);
  expect(await opened.page.evaluate("crossOriginIsolated")).toBe(true);
});

test("a script that sets NODE_OPTIONS keeps its own options, and gets stamps", async () => {
  const config = `export default { define: { OPTIONS: JSON.stringify(process.env.NODE_OPTIONS) } };`;
  const app = await createFixtureApp("html", { files: { "vite.config.js": config } });
  const line = `NODE_OPTIONS=--max-old-space-size=999 vite --port ${app.port}`;
  const { page } = await openApp(browser, app, ["--", line]);
  expect(await page.locator("h1").getAttribute("data-loc")).toBe("index.html:10:6");
  expect(await page.evaluate("OPTIONS")).toMatch(/^--max-old-space-size=999 /);
});

test("a server's template gets a guessed line, and the page follows Apply and revert", async () => {
  const app = await createFixtureApp("templates");
  const opened = await openApp(browser, app, ["--", "python3", "server.py", String(app.port)]);
  await expectClickToApply(opened, { file: "templates/home.html", line: 5, guess: true, preview: "server" });
  const [{ runId }] = (await opened.dev.client.listRuns()).runs;
  await opened.dev.client.revert(runId);
  await opened.page.getByRole("heading", { name: "Hello" }).waitFor();
});

describe("a backend's page that loads modules from Vite", () => {
  const VUE = { file: "src/Title.vue", line: 2 };

  test("with the backend already running", async () => {
    const app = await createFixtureApp("backend");
    const backend = spawn(process.execPath, ["server.js", String(app.port)], { cwd: app.root });
    onTestFinished(() => void backend.kill());
    const command = example("docs/dev.md", "A backend with Vite").replace("8000", String(app.port));
    const opened = await openApp(browser, app, command.trim().split(" ").slice(2));
    await expectClickToApply(opened, { ...VUE, preview: "tab" });

    // Only the dev server sets a target that is certain.
    const { sessions } = await opened.dev.client.listSessions();
    expect(sessions.flatMap(({ elements }) => elements)[0].target).toMatchObject(VUE);

    // Vite lets no other site read its client, which holds the key to the boot script.
    const client = await opened.page.locator('script[src$="/@vite/client"]').getAttribute("src");
    const headers = { origin: "https://elsewhere.example" };
    for (const url of [client, new URL("/__clicksmith/boot.js", client)])
      expect((await fetch(url, { headers })).headers.get("access-control-allow-origin")).toBeNull();

    await opened.dev.client.startPreview(await opened.dev.change({ "views/home.php": "Hi" }));
    const panel = opened.page.frameLocator('iframe[title="ClickSmith"]');
    await panel.getByText(`did not start http://localhost:${app.port}, so edits to its templates`).waitFor();
  });

  test.each([
    ["behind the proxy", "./serve.sh --port", false],
    ["on Node, at a forwarded port", "node server.js", true],
  ])("a preview shows both halves, with the backend %s", async (_, command, isForwarded) => {
    const app = await createFixtureApp("backend");
    const args = ["--url", `http://localhost:${app.port}`, "--", `${command} ${app.port} & npm run dev`];
    const port = isForwarded ? await forward("localhost", app.port) : app.port;
    const settings = { forwardedPorts: { [app.port]: port } };
    const { dev, page } = await openApp(
      browser,
      { ...app, port },
      args,
      { REAL_NODE: process.execPath },
      settings,
    );
    const edit = (file: string, from: string, to: string) => ({
      [file]: fs.readFileSync(path.join(app.root, file), "utf8").replace(from, to),
    });
    expect(await page.locator("h1").getAttribute("data-loc")).toBe("src/Title.vue:2:2");
    const runId = await dev.change({
      ...edit("layout.tmpl", "From", "Sent by"),
      ...edit(VUE.file, "Hello", "Hi"),
    });

    expect(await dev.client.startPreview(runId)).toMatchObject({ url: `http://localhost:${port}/` });
    expect((await dev.client.getPreview()).preview.caveat).toBeUndefined();
    await page.getByText("Sent by the backend").waitFor();
    await page.getByRole("heading", { name: "Hi" }).waitFor();
    await page.getByRole("group", { name: "ClickSmith preview" }).waitFor();
    await dev.client.stopPreview();
    await page.getByText("From the backend").waitFor();
    await page.getByRole("heading", { name: "Hello" }).waitFor();
  });
});
