import fs from "node:fs";
import path from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createCertificate, HOST } from "../../src/support/certificate.js";
import { launchChromium } from "../../src/support/chromium.js";
import { startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, type Files, git, writeFiles } from "../../src/support/fixture-app.js";
import { IS_SLOW } from "../slow.js";

/** Replaces Playwright's list of disabled features, which would turn storage partitioning off. */
const PARTITIONED = "--disable-features=HttpsUpgrades";

let browser: Browser;
beforeAll(
  async () =>
    void (browser = await launchChromium([PARTITIONED, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`])),
);
afterAll(() => browser.close());

interface Stack {
  fixture: string;
  /** Where the heading is written. */
  file: string;
  line: number;
  /** Hot reload keeps the counter and the field. */
  keepsState?: true;
  hasLogin?: true;
  /** On a custom host name. */
  isHttps?: true;
  files?: () => Promise<Files>;
  /** In place of the dev script. */
  command?: (port: number) => string;
}

const STACKS: Stack[] = [
  { fixture: "react", file: "src/Title.jsx", line: 2, keepsState: true },
  { fixture: "vue", file: "src/Title.vue", line: 2, keepsState: true },
  { fixture: "svelte", file: "src/Title.svelte", line: 1, keepsState: true },
  { fixture: "html", file: "index.html", line: 10 },
  {
    fixture: "static",
    file: "site/index.html",
    line: 9,
    command: (port) => `python3 -m http.server ${port} --bind 127.0.0.1 --directory site`,
  },
  { fixture: "sveltekit", file: "src/lib/Title.svelte", line: 1 },
  { fixture: "next", file: "app/Title.jsx", line: 2, hasLogin: true },
  {
    fixture: "turbo",
    file: "packages/ui/src/Title.jsx",
    line: 2,
    keepsState: true,
    hasLogin: true,
    isHttps: true,
    files: () => certificateIn("apps/web"),
  },
  {
    fixture: "python",
    file: "page.html",
    line: 9,
    hasLogin: true,
    isHttps: true,
    // As a mkcert pair is: in the project, and not in git.
    files: async () => ({ ...(await certificateIn("certs")), ".gitignore": "certs\n.env.local\n" }),
    command: (port) => `python3 server.py ${port}`,
  },
];

const QUICK = ["react", "html", "next"];

test.each(STACKS.filter(({ fixture }) => IS_SLOW || QUICK.includes(fixture)))(
  "$fixture: from a click to an applied change",
  async (stack) => {
    const { fixture, file, line, keepsState, hasLogin } = stack;
    const app = await createFixtureApp(fixture, { files: await stack.files?.() });
    writeFiles(app.root, { ".env.local": "MOTTO=Onward\n" });
    const dev = await startDev(app, stack.command ? ["--", stack.command(app.port)] : []);
    onTestFinished(async () => {
      await dev.stop();
    });
    const page = await dev.open(browser);
    onTestFinished(() => page.close());
    page.setDefaultTimeout(90_000);
    const origin = stack.isHttps ? `https://${HOST}:${app.port}` : `http://localhost:${app.port}`;
    const panel = page.frameLocator('iframe[title="ClickSmith"]');
    const status = () => git(app.root, "status", "--porcelain");
    const source = () => fs.readFileSync(path.join(app.root, file), "utf8");
    const original = { status: status(), source: source() };

    async function expectShown(text: string) {
      await page.getByRole("heading", { name: text, exact: true }).waitFor();
      expect(new URL(page.url()).origin).toBe(origin);
      if (hasLogin) await page.getByText("Signed in as tester").waitFor();
      if (fixture === "next") await page.getByText("Onward").waitFor();
      if (!keepsState) return;
      expect(await page.getByRole("button", { name: /^Count/ }).textContent()).toBe("Count 1");
      expect(await page.getByLabel("Name").inputValue()).toBe("Ada");
    }

    async function ask(words: (mark: string) => string) {
      await page.getByRole("button", { name: "Mark an element" }).waitFor();
      await page.locator("h1").click({ modifiers: ["Alt"] });
      const mark = panel
        .getByRole("list", { name: "Marks" })
        .getByRole("listitem")
        .filter({ hasText: `${file}:${line}` });
      const connect = panel.getByRole("button", { name: "Connect", exact: true });
      await mark.or(connect).first().waitFor();
      if (await connect.isVisible()) await connect.click();
      const id = /#\d+/.exec((await mark.last().textContent()) ?? "")?.[0] as string;
      await panel.getByRole("textbox", { name: "Prompt" }).fill(words(id));
    }

    if (hasLogin) await page.getByRole("link", { name: "Sign in" }).click();
    if (keepsState) await fillIn(page);
    await expectShown("Hello");

    await ask((mark) => `text ${mark} Welcome`);
    await panel.getByRole("combobox", { name: "Agent" }).selectOption("direct");
    await panel.getByRole("button", { name: "Send", exact: true }).click();
    await panel.getByRole("button", { name: "Show preview" }).click();
    await expectShown("Welcome");

    const badge = page.getByRole("group", { name: "ClickSmith preview" });
    await badge.getByRole("button", { name: "Before" }).click();
    await expectShown("Hello");
    await badge.getByRole("button", { name: "After" }).click();
    await expectShown("Welcome");

    await ask((mark) => `text ${mark} Welcome back`);
    await panel.getByRole("button", { name: "Send", exact: true }).click();
    await expectShown("Welcome back");
    expect({ status: status(), source: source() }).toEqual(original);

    const headings = await recordHeadings(page);
    await panel.getByRole("button", { name: "Apply", exact: true }).click();
    await panel.getByRole("status", { name: "Run status" }).getByText("Applied", { exact: true }).waitFor();
    await badge.waitFor({ state: "hidden" });
    await expectShown("Welcome back");
    expect(source()).toBe(original.source.replace("Hello", "Welcome back"));
    expect([...headings]).toEqual(["Welcome back"]);
  },
  300_000,
);

async function fillIn(page: Page) {
  await page.getByRole("button", { name: "Count 0" }).click();
  await page.getByLabel("Name").fill("Ada");
}

/** Every text that the heading has from now on, across reloads. */
async function recordHeadings(page: Page) {
  const seen = new Set<string>();
  await page.exposeFunction("sawHeading", (text: string) => seen.add(text));
  const watch = () => {
    const look = () => {
      const text = window === top && document.querySelector("h1")?.textContent;
      if (text) Reflect.get(window, "sawHeading")(text);
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true });
    look();
  };
  await page.addInitScript(watch);
  await page.evaluate(watch);
  return seen;
}

async function certificateIn(folder: string): Promise<Files> {
  const { cert, key } = await createCertificate();
  return { [`${folder}/key.pem`]: key, [`${folder}/cert.pem`]: cert };
}
