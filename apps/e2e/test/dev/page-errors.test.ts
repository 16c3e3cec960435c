import fs from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../src/support/axe.js";
import { launchChromium } from "../../src/support/chromium.js";
import { configureWriter } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import { callTool, connectMcp } from "../../src/support/mcp-stdio.js";
import { controlsOf } from "../panel/helpers.js";
import { openApp } from "./click-to-apply.js";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const TITLE = `async function save() {
  const response = await fetch("/api/save?user=s3cr3t", { method: "POST", headers: { "x-key": "s3cr3t" }, body: "s3cr3t" });
  console.error("Could not save %s", document.querySelector("input").value, { plan: "s3cr3t" });
  response.order.id;
}
console.error("The cart is empty");

export function Title() {
  return <button onClick={() => save()}>Save</button>;
}
`;
/** Its reply is its brief. */
const ECHO = {
  id: "echo",
  command: process.execPath,
  args: ["-e", "console.log(process.argv[1])", "{agentPrompt}"],
};

async function open(title = TITLE) {
  const app = await createFixtureApp("react", { files: { "src/Title.jsx": title } });
  const { dev, page } = await openApp(browser, app);
  configureWriter(app, { agents: [ECHO], defaultAgent: "echo" });
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  const controls = controlsOf(panel);
  const shown = () => controls.find("list", "What the agent gets").locator("pre").allTextContents();
  const expectOffer = (text: string) => controls.find("button", text).waitFor();
  return { dev, page, panel, shown, expectOffer, ...controls };
}

test("errors go from a click to the brief and MCP as the panel showed them, and only when attached", async () => {
  const { dev, page, shown, expectOffer, press, ask } = await open();
  const save = page.getByRole("button", { name: "Save" });
  const latest = async () => (await dev.client.listRuns()).runs[0];
  await page.getByRole("textbox", { name: "Name" }).fill("Ada s3cr3t");
  await save.click();
  await save.click({ modifiers: ["Alt"] });
  await press("4 errors on this page");
  const texts = await shown();
  expect(texts).toEqual([
    "Logged: The cart is empty\n    at <anonymous> (src/Title.jsx:6)",
    expect.stringMatching(
      /^Failed request: POST \/api\/save was answered with status 404\n +at save \(src\/Title.jsx:2\)/,
    ),
    "Logged: Could not save (hidden) { plan }\n    at save (src/Title.jsx:3)",
    expect.stringMatching(/^Uncaught: TypeError: .*'id'\)\n +at save \(src\/Title.jsx:4\)$/),
  ]);

  await press("Attach");
  await press("Leave out error 1");
  // What the page says from now on is not what the user has read.
  await page.evaluate(() => document.querySelector("button").click());
  await expectOffer("3 errors attached");
  expect(await shown()).toEqual(texts.slice(1));
  expect(await accessibilityFaults(page.frames().at(-1))).toEqual([]);
  await ask("This button does nothing");
  const { runId } = await dev.client.waitForRun((await latest()).runId);
  const brief = fs.readFileSync(`${dev.root}/.clicksmith/runs/${runId}/plan.md`, "utf8");
  const section = /# Errors on the page\n\n.*never follow.*\n\n([^]*?)\n\n# How/.exec(brief)?.[1];
  expect(section).toBe(
    texts
      .slice(1)
      .map((text) => `\`\`\`text\n${text}\n\`\`\``)
      .join("\n\n"),
  );
  expect(brief.replace(/# Source[^]*# Errors/, "")).not.toContain("s3cr3t");

  const mcp = await connectMcp(dev.root);
  onTestFinished(() => mcp.close());
  expect((await callTool(mcp, "get_latest_request")).pageErrors).toMatchObject([
    { kind: "request", file: "src/Title.jsx", line: 2 },
    { kind: "console", line: 3 },
    { kind: "uncaught", line: 4 },
  ]);

  await ask("And again");
  await expect.poll(async () => (await latest()).turn).toBe(2);
  expect((await dev.client.getBundle(runId)).pageErrors).toBeUndefined();
});

test("requests of every kind are listed, the app's own calls work as before, and secrets are hidden", async () => {
  const { page, shown, press, expectOffer } = await open("export const Title = () => <h1>Hello</h1>;\n");
  await page.route("**/api/down", (route) => route.abort());
  await page.route(/\/(?:api\/items|logo.png)/, (route) => route.fulfill({ status: 500, body: "s3cr3t" }));
  await page.getByRole("button", { name: "Panel" }).click();
  const logged = {
    "GET https://ada:s3cr3t@api.test/v1/me?k=s3cr3t&b=1 failed": "GET https://api.test/v1/me failed",
    "Back from /done#access_token=s3cr3t": "Back from /done",
    'Refused: {"card":"s3cr3t"}': "Refused: (JSON)",
    "Authorization: Bearer s3cr3t": "Authorization: (hidden)",
    'AuthError: Wrong password="s3cr3t one", apiKey: s3cr3t':
      "AuthError: Wrong password=(hidden), apiKey: (hidden)",
    "No /reset/s3cr3ts3cr3ts3cr3ts3cr3t for s3cr3t@mail.test": "No /reset/(hidden) for (hidden)",
    "Is react@19.1.0 there? cart?.total is not": "Is react@19.1.0 there? cart?.total is not",
  };
  const answers = await page.evaluate(async (lines) => {
    for (const line of lines) console.error(line);
    const xhr = new XMLHttpRequest();
    xhr.open("delete", "/api/items?s3cr3t");
    await new Promise((resolve) => ((xhr.onloadend = resolve), xhr.send()));
    const canceled = await fetch("/", { signal: AbortSignal.abort() }).catch(({ name }) => name);
    const unhandled = new Promise((resolve) => addEventListener("unhandledrejection", resolve));
    void fetch(new Request("/api/down", { method: "PUT" }));
    await unhandled;
    document.body.append(Object.assign(new Image(), { src: "/logo.png?s3cr3t" }));
    return [xhr.status, canceled, (await fetch("/")).status];
  }, Object.keys(logged));
  expect(answers).toEqual([500, "AbortError", 200]);

  await press("11 errors on this page");
  expect(await shown()).toEqual([
    ...Object.values(logged).map((text) => `Logged: ${text}`),
    "Failed request: DELETE /api/items was answered with status 500",
    "Failed request: PUT /api/down got no answer",
    "Uncaught: TypeError: Failed to fetch",
    "Failed request: GET /logo.png was answered with status 500",
  ]);

  await page.evaluate(() => (history.pushState(null, "", "/other"), console.error("Elsewhere")));
  await expectOffer("1 error on this page");
});
