// The browser reaches the app and the daemon on other port numbers, as in a dev container or over `ssh -L`.
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, git } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";
import { controlsOf } from "../panel/helpers.js";
import { forward } from "./forward.js";

const title = (words: string) => ({ "src/Title.jsx": `export const Title = () => <h1>${words}</h1>;\n` });

async function get(port: number, path: string, headers = {}) {
  const [response] = await once(
    http.get({ host: "127.0.0.1", port, path, headers, agent: false }),
    "response",
  );
  return `${response.statusCode} ${await text(response)}`;
}

test("from pairing to Apply, the browser uses only the forwarded ports, and no other origin gets in", async () => {
  const app = await createFixtureApp("react", { files: title("Before") });
  const daemon = await getPort();
  const [nearDaemon, nearApp] = [await forward("127.0.0.1", daemon), await forward("localhost", app.port)];
  const ports = { 8722: daemon, 18722: nearDaemon, 5173: app.port, 15173: nearApp };
  const config = JSON.parse(example("docs/dev.md", "Forwarded ports").replace(/\d+/g, (port) => ports[port]));
  configureWriter(app, { ...config, defaultAgent: "writer" });
  const dev = await startDev({ ...app, port: nearApp }, ["--port", String(daemon)]);
  onTestFinished(() => dev.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  expect(new URL(dev.appUrl).port).toBe(String(nearDaemon));
  const page = await dev.open(browser);
  const used = new Set<number>();
  const note = (asked) => /^(http|ws)/.test(asked.url()) && used.add(Number(new URL(asked.url()).port));
  page.on("request", note).on("websocket", note);
  await page.reload();
  const { press, ask, expectText, expectStatus } = controlsOf(
    page.frameLocator('iframe[title="ClickSmith"]'),
  );
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  await page.locator("h1").click({ modifiers: ["Alt"], position: { x: 10, y: 10 } });
  await expectText("list", "Marks", "src/Title.jsx:1");
  await ask(JSON.stringify(title("After")));
  await press("Show preview");
  await expect.poll(() => page.locator("h1").allInnerTexts()).toEqual(["After"]);
  await press("Apply");
  await expectStatus("Applied");
  expect(git(app.root, "show", "HEAD:src/Title.jsx")).toContain("After");
  expect(used).toEqual(new Set([nearApp, nearDaemon]));

  const host = `localhost:${nearDaemon}`;
  expect(await get(nearDaemon, "/health", { host, origin: `http://${host}` })).toMatch(/^200/);
  for (const origin of [`http://localhost:${nearApp}`, `https://${host}`, "null"])
    expect(await get(nearDaemon, "/health", { host, origin })).toContain("FORBIDDEN_ORIGIN");
  expect(await get(daemon, "/health", { origin: `http://${host}` })).toContain("FORBIDDEN_ORIGIN");
  const named = `app.test:${nearDaemon}`;
  expect(await get(nearDaemon, "/health", { host: named, origin: `http://${named}` })).toContain(
    "FORBIDDEN_HOST",
  );

  const unnamed = await forward("127.0.0.1", daemon);
  expect(await get(unnamed, "/health", { origin: `http://127.0.0.1:${unnamed}` })).toContain(
    "FORBIDDEN_ORIGIN",
  );
  expect(await get(unnamed, "/pair")).toContain(`add "forwardedPorts": { "${daemon}": ${unnamed} }`);
});
