import fs from "node:fs";
import path from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { controlsOf } from "../panel/helpers.js";
import { openApp } from "./click-to-apply.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const title = (statement: string, text: string) => `export function Title() {
  ${statement}
  return <h1 onClick={() => track()}>${text}</h1>;
}
`;
const MAIN = `import { Component } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";

class Boundary extends Component {
  static getDerivedStateFromError = () => ({ hasFailed: true });
  render() {
    return this.state?.hasFailed ? "Sorry" : this.props.children;
  }
}
createRoot(document.getElementById("app")).render(<Boundary><App /></Boundary>);
`;

test("the panel lists a caught crash at its line, an error that Before has too, an earlier turn's check, and a conflict", async () => {
  const app = await createFixtureApp("react", {
    files: { "src/main.jsx": MAIN, "src/Title.jsx": title("", "Hello") },
  });
  const { dev, page } = await openApp(browser, app);
  configureWriter(app, { checks: { spelling: "! grep -r Helo src" } });
  const { expectText, find } = controlsOf(page.frameLocator('iframe[title="ClickSmith"]'));
  const errors = async () => (await dev.client.getPreview()).preview?.errors;
  await page.locator("h1").dispatchEvent("click");

  const runId = await dev.change({ "src/Title.jsx": title("", "Helo") });
  await expect
    .poll(async () => (await dev.client.getRun(runId)).checks)
    .toMatchObject([{ status: "failed" }]);
  await dev.client.startPreview(runId);
  await page.getByRole("button", { name: "Panel" }).click();
  await page.getByRole("heading", { name: "Helo" }).dispatchEvent("click");
  await expect.poll(errors).toMatchObject([{ file: "src/Title.jsx", line: 3, alsoBefore: true }]);
  await expectText("region", "Checks", "Page error, with your own files too");

  await dev.change({ "src/Title.jsx": title("window.cart.total;", "Hi") }, runId);
  await page.getByText("Sorry").waitFor();
  await expect.poll(errors).toEqual([
    {
      kind: "page",
      message: expect.stringContaining("total"),
      file: "src/Title.jsx",
      line: 2,
      stack: "    at Title (src/Title.jsx:2)",
    },
  ]);

  await find("combobox", "Turn").selectOption("1");
  await expect.poll(() => find("region", "Checks").innerText()).toMatch(/spelling\s+failed/);

  writeFiles(app.root, { "src/Title.jsx": title("", "Mine") });
  await expectText(
    "main",
    undefined,
    "The preview has ended. The run and your later edits change the same lines",
  );
});

test("a route that a plugin generates from the disk is shown by a second server, which says why", async () => {
  const config = `import fs from "node:fs";
const list = () => JSON.stringify(fs.readdirSync("routes"));
export default { plugins: [{
  name: "vite:routes",
  resolveId: (id) => (id === "virtual:routes" ? "\\0routes" : undefined),
  load: (id) => (id === "\\0routes" ? "export default " + list() : undefined),
  configureServer({ watcher, moduleGraph, ws }) {
    watcher.on("all", () => (moduleGraph.invalidateAll(), ws.send({ type: "full-reload" })));
  },
}] };`;
  const files = {
    "vite.config.js": config,
    "index.html": '<!doctype html><h1></h1><script type="module" src="/main.js"></script>',
    "main.js": 'import routes from "virtual:routes";\ndocument.querySelector("h1").textContent = routes;',
    "routes/home.js": "",
    "routes/old.js": "",
  };
  const { dev, page } = await openApp(browser, await createFixtureApp("html", { files }));
  const runId = await dev.change({ "routes/new.js": "", "routes/old.js": null });
  expect(await dev.client.startPreview(runId)).toMatchObject({
    kind: "server",
    reason: expect.stringMatching(/^The Vite plugin vite:routes may read your files.*reloads once/),
  });
  await page.getByRole("heading", { name: "home.js,new.js" }).waitFor();
  await dev.client.stopPreview();
  await page.getByRole("heading", { name: "home.js,old.js" }).waitFor();
  expect(fs.readdirSync(path.join(dev.root, "routes"))).toEqual(["home.js", "old.js"]);
});
