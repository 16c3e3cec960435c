// The real picker and the real panel together.
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { createDaemonTestContext, scriptedProviders } from "@clicksmith/daemon/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createCertificate } from "../../src/support/certificate.js";
import { launchChromium } from "../../src/support/chromium.js";
import { Cli } from "../../src/support/cli.js";
import { startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { PICKER_FOLDER } from "../../src/support/static-page.js";
import { IS_SLOW } from "../slow.js";
import { controlsOf } from "./helpers.js";

const SAFARI =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

const APP = `import { DropdownMenu } from "radix-ui";
import "./menu.css";

function Action({ label, onSelect }) {
  return <DropdownMenu.Item className="action" onSelect={onSelect}>{label}</DropdownMenu.Item>;
}

export const App = () => (
  <DropdownMenu.Root>
    <DropdownMenu.Trigger asChild><button>Actions</button></DropdownMenu.Trigger>
    <DropdownMenu.Content>
      <Action label="Rename" />
      <Action label="Delete" token="hunter2" onSelect={() => (window.deleted = true)} />
    </DropdownMenu.Content>
  </DropdownMenu.Root>
);
`;

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

test("in a Radix menu the words go to the agent with the mark, and Delete never runs; then the daemon is stopped", async () => {
  const files = { "src/App.jsx": APP, "src/menu.css": "/* Menus */\n.action {\n  padding: 8px;\n}\n" };
  const app = await createFixtureApp("react", { files, packages: { "radix-ui": "radix-ui" } });
  const agents = scriptedProviders(
    {
      claude: [{ when: /(# Marks[^]*)/, steps: [{ say: "{1}" }, { write: "notes.txt", content: "New\n" }] }],
    },
    `${app.root}-scripts`,
  );
  writeFiles(app.root, {
    ".clicksmith/agents.config.json": JSON.stringify({ agents, defaultAgent: "claude" }),
    ".git/info/exclude": ".clicksmith",
  });
  const dev = await startDev(app);
  onTestFinished(() => dev.stop());
  const page = await dev.open(browser);
  const { find, expectText, expectStatus } = controlsOf(page.frameLocator('iframe[title="ClickSmith"]'));

  const trigger = page.getByRole("button", { name: "Actions" });
  const label = page.locator("clicksmith-picker .label");
  await trigger.hover();
  await page.keyboard.press("Control+Shift+Period");
  // Radix clones this element, and the label must not name its `Slot.SlotClone`.
  await expect.poll(() => label.innerText()).toMatch(/^App\s+button\s+src\/App\.jsx:10$/);
  await page.keyboard.press("Escape");
  await trigger.click();
  const item = page.getByRole("menuitem", { name: "Delete" });
  await item.click({ modifiers: ["Alt"] });
  await page.keyboard.type("Make ");
  await find("button", "Send a picture of the page").waitFor();
  const { x, y, width, height } = await item.boundingBox();
  await page.mouse.move(x + width / 2 + 2, y + height / 2 + 2);
  await expect.poll(() => find("textbox", "Prompt").evaluate((field) => field.matches(":focus"))).toBe(true);
  await page.keyboard.type("it red");
  await page.keyboard.press("Enter");
  await expectStatus("Ready");
  expect([await page.evaluate("window.deleted"), await item.isVisible()]).toEqual([undefined, true]);

  const [run] = (await dev.client.listRuns()).runs;
  const brief = await dev.client.getPlan(run.runId);
  expect(run.prompt).toBe("Make it red");
  expect(brief).toMatch(
    /Image 1 shows the viewport[^]*place to edit is src\/App\.jsx:13\.[^]*\.action at src\/menu\.css:2/,
  );
  expect(brief).toContain('"props":{"label":"\\"Delete\\"","token":"(hidden)","onSelect":"function"}');

  // The dashboard offers a preview only while a dev server can show it.
  const dashboard = await page.evaluate(
    () => new URL(document.querySelector("clicksmith-picker").shadowRoot.querySelector("iframe").src).origin,
  );
  await page.goto(`${dashboard}/#/run/${run.runId}`);
  await controlsOf(page).find("button", "Show preview").waitFor();
  await page.goto(`http://localhost:${app.port}/`);
  await expectStatus("Ready");

  // The advice must work while `clicksmith dev` still runs.
  const cli = new Cli(app.root);
  await cli.ok("stop");
  await expectText("main", undefined, "ClickSmith has stopped");
  const [, ...advice] = (await find("main").locator(".connection code").first().innerText()).split(" ");
  onTestFinished(() => cli.stop());
  const { url } = await cli.json(...advice, "--no-open");
  await expect
    .poll(async () => (await fetch(`http://localhost:${app.port}/__clicksmith/boot.js`)).text())
    .toContain(new URL(url).port);
  await page.goto(url);
  await page.waitForURL(`http://localhost:${app.port}/`);
  await find("textbox", "Prompt").waitFor();
});

test.runIf(IS_SLOW)(
  "an HTTPS app in Safari gets the panel in a window, which outlives a reload and serves no other site",
  async () => {
    const context = await createDaemonTestContext({
      tmpDir: process.env.TEST_SCRATCH,
      files: { "index.html": "<h1>Plans</h1>\n" },
    });
    onTestFinished(context.cleanup);
    let link;
    const server = https.createServer(await createCertificate(), ({ url }, response) => {
      const isScript = url.endsWith(".js");
      response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
      response.end(
        isScript
          ? fs.readFileSync(path.join(PICKER_FOLDER, path.basename(url)))
          : `<!doctype html><h1 data-loc="index.html:1:0">Plans</h1>
          <script type="module">(await import("/picker.js")).mountPicker({ panelUrl: "${new URL("/panel", link)}" })</script>`,
      );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const appUrl = `https://localhost:${server.address().port}/`;
    const profile = await browser.newContext({ userAgent: SAFARI, ignoreHTTPSErrors: true });
    onTestFinished(() => profile.close());
    const page = await profile.newPage();
    const openWindow = async (from) => {
      const [opened] = await Promise.all([
        profile.waitForEvent("page"),
        from.getByRole("button", { name: "Open the panel in a window" }).click(),
      ]);
      return controlsOf(opened);
    };
    const markTitle = async (on) => {
      await on.waitForSelector("clicksmith-picker", { state: "attached" });
      await on.click("h1", { modifiers: ["Alt"] });
    };
    link = (await context.client.createPairingCode({ appUrl })).url;
    await page.goto(link);
    await page.waitForURL(appUrl);

    await markTitle(page);
    await page.keyboard.type("text #1 Prices");
    const { find, press, expectText, expectStatus } = await openWindow(page);
    await expectText("list", "Marks", "index.html:1");
    await page.reload();
    await page.getByRole("button", { name: "Mark 1" }).waitFor();
    await find("combobox", "Agent").selectOption("direct");
    await press("Send");
    await press("Apply");
    await expectStatus("Applied");
    expect(fs.readFileSync(path.join(context.cwd, "index.html"), "utf8")).toBe("<h1>Prices</h1>\n");

    const unpaired = await profile.newPage();
    await unpaired.goto(appUrl.replace("localhost", "127.0.0.1"));
    await markTitle(unpaired);
    await (await openWindow(unpaired)).find("heading", "That page is not paired").waitFor();
    expect((await context.client.listSessions({ status: "active" })).sessions).toEqual([]);
  },
);
