import fs from "node:fs";
import path from "node:path";
import type { Browser, FrameLocator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { configureWriter, type DevSession, startDev } from "../../src/support/dev-session.js";
import { type FixtureApp, git } from "../../src/support/fixture-app.js";

export interface Expected {
  /** Where the heading "Hello" is written. */
  file: string;
  line: number;
  guess?: true;
  preview: "tab" | "server";
  /** The part of the page that holds the heading. */
  within?: (page: Page) => FrameLocator;
}

/** Starts `clicksmith dev` and opens the app. Both end with the test. */
export async function openApp(
  browser: Browser,
  app: FixtureApp,
  args: string[] = [],
  env = {},
  settings = {},
) {
  configureWriter(app, settings);
  const dev = await startDev(app, args, env);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(dev.output());
    await dev.stop();
  });
  const page = await dev.open(browser);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(90_000);
  return { dev, page };
}

/** Alt+clicks the heading, has an agent edit the line that the mark names, previews that and applies it. */
export async function expectClickToApply({ dev, page }: { dev: DevSession; page: Page }, expected: Expected) {
  const { file, line, guess, preview, within } = expected;
  const heading = (name: string) => (within?.(page) ?? page).getByRole("heading", { name, exact: true });
  const read = () => fs.readFileSync(path.join(dev.root, file), "utf8");
  const [original, origin] = [read(), new URL(page.url()).origin];

  const panel = page.frameLocator('iframe[title="ClickSmith"]');
  const connect = panel.getByRole("button", { name: "Connect", exact: true });
  const listed = panel.getByText(`${path.basename(file)}:${line}`).first();
  await heading("Hello").waitFor();
  await page.getByRole("button", { name: "Mark an element" }).waitFor();
  await heading("Hello").click({ modifiers: ["Alt"] });
  await listed.or(connect).first().waitFor();
  if (await connect.isVisible()) await connect.click();
  await listed.waitFor();

  const [{ elements }] = (await dev.client.listSessions()).sessions;
  const target = elements[0].target ?? elements[0].locator;
  expect([target.file, target.line, target.guess || undefined]).toEqual([file, line, guess]);

  const lines = original.split("\n");
  const edited = lines.with(line - 1, lines[line - 1].replace("Hello", "Welcome")).join("\n");
  const runId = await dev.change({ [file]: edited });
  expect(await dev.client.startPreview(runId)).toMatchObject({ kind: preview });
  await heading("Welcome").waitFor();
  await page.getByRole("group", { name: "ClickSmith preview" }).waitFor();
  expect(read()).toBe(original);
  await dev.client.stopPreview();
  await heading("Hello").waitFor();

  // As with a save, a framework can miss a hot update that comes while its page loads.
  await page.waitForLoadState("networkidle");
  await dev.client.apply(runId);
  await heading("Welcome").waitFor();
  expect(git(dev.root, "show", `HEAD:${file}`)).toBe(edited.trimEnd());
  expect(new URL(page.url()).origin).toBe(origin);
  expect(dev.output()).not.toContain("ClickSmith cannot");
}
