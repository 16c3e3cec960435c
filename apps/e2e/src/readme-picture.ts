// `pnpm -C apps/e2e picture`: makes the README's pictures by using the real product on the example app.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "./support/chromium.js";
import { startDev } from "./support/dev-session.js";
import { createExampleApp } from "./support/example-app.js";

const IMAGES = fileURLToPath(new URL("../../../docs/images", import.meta.url));
const WINDOW = { width: 1240, height: 750 };
/** The part of the page that Before shows: the heading and the middle plan. */
const DETAIL = { x: 425, y: 0, width: 390, height: WINDOW.height };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "clicksmith-picture-"));
// A bare Linux gives `system-ui` DejaVu Sans. Inter, where it is installed, is nearer to what desktops use.
const FONTS = `<fontconfig><include>/etc/fonts/fonts.conf</include><match>
<test name="family" qual="first"><string>DejaVu Sans</string></test>
<edit name="family" mode="prepend" binding="strong"><string>Inter</string></edit>
</match></fontconfig>`;
fs.writeFileSync(path.join(scratch, "fonts.conf"), FONTS);
Object.assign(process.env, {
  TEST_SCRATCH: scratch,
  XDG_STATE_HOME: path.join(scratch, "state"),
  XDG_CACHE_HOME: path.join(scratch, "cache"),
  FONTCONFIG_FILE: path.join(scratch, "fonts.conf"),
});

const dev = await startDev(await createExampleApp());
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await page.goto(dev.appUrl);
  const shots = await makeChange(page);
  fs.writeFileSync(path.join(IMAGES, "before-after.png"), await sideBySide(browser, shots));
  fs.writeFileSync(path.join(IMAGES, "report.png"), await reportSideEffect(page));
  console.log(IMAGES);
} finally {
  await browser.close();
  await dev.stop();
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

async function makeChange(page: Page): Promise<[before: Buffer, after: Buffer]> {
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  await page.getByRole("button", { name: "Yearly" }).click();
  await page.getByRole("button", { name: "Get started" }).click({ modifiers: ["Alt"] });
  await panel.getByRole("combobox", { name: "Agent" }).selectOption("direct");
  await panel.getByRole("textbox", { name: "Prompt" }).fill("text #1 Start free trial\nclass #1 +primary");
  await page.getByRole("button", { name: "Mark 1" }).waitFor();
  const before = await page.screenshot({ clip: DETAIL });

  await panel.getByRole("button", { name: "Send" }).click();
  await panel.getByRole("button", { name: "Show preview" }).click();
  await page.getByRole("button", { name: "Start free trial" }).waitFor();
  await panel.locator("[aria-busy=false]").waitFor();
  await panel.getByText("Changed only here").waitFor({ timeout: 120_000 });
  await page.mouse.move(0, 0);
  return [before, await page.screenshot()];
}

/** Changes the button's component, which another page uses too. */
async function reportSideEffect(page: Page): Promise<Buffer> {
  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  await panel.getByRole("button", { name: "Discard" }).click();
  await page.getByRole("button", { name: "Get started" }).click({ modifiers: ["Alt"] });
  await panel.getByRole("button", { name: "Remove #1" }).waitFor();
  const [session] = (await dev.client.listSessions()).sessions;
  await dev.client.updateElement(session?.id ?? "", 1, { scope: "component" });
  await panel.getByRole("textbox", { name: "Prompt" }).fill("class #1 +pill");
  await panel.getByRole("button", { name: "Send", exact: true }).click();
  const report = panel.getByRole("region", { name: "Change report" });
  await report.getByRole("button", { name: "/docs.html" }).click({ timeout: 120_000 });
  await report.getByRole("img", { name: "Before" }).waitFor();
  await report.getByRole("button", { name: "Outline what changed" }).click();
  await report.scrollIntoViewIfNeeded();
  await page.mouse.move(0, 0);
  return page.screenshot({ scale: "css" });
}

async function sideBySide(browser: Browser, [before, after]: Buffer[]): Promise<Buffer> {
  const figure = (caption: string, shot?: Buffer): string =>
    `<figure><figcaption>${caption}</figcaption><img src="data:image/png;base64,${shot?.toString("base64")}"></figure>`;
  const viewport = { width: WINDOW.width + DETAIL.width + 104, height: WINDOW.height + 116 };
  const page = await browser.newPage({ viewport });
  await page.setContent(`<style>
    body { display: flex; gap: 24px; margin: 0; padding: 28px 40px; background: #eef0ff; font: 20px system-ui; color: #52525b }
    figure { margin: 0 } figcaption { height: 48px; line-height: 36px } b { color: #18181b; margin-right: 8px }
    img { display: block; height: ${WINDOW.height}px; border-radius: 14px; box-shadow: 0 0 0 1px #1e1b4b1a, 0 12px 32px #1e1b4b1f }
  </style>
  ${figure("<b>Before</b> Alt+click what should change", before)}
  ${figure("<b>After</b> Live in the same tab. Your files change only on Apply.", after)}`);
  return page.screenshot();
}
