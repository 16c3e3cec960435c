import fs from "node:fs";
import path from "node:path";
import type { Browser } from "playwright-core";
import { expect } from "vitest";
import { createFixtureApp, type FixtureOptions, git, writeFiles } from "../../src/support/fixture-app.js";
import { argsOf } from "../../src/support/random-site.js";
import { openApp } from "./click-to-apply.js";

const PATIENCE = { timeout: 90_000, interval: 50 };

export interface HandoverStack extends FixtureOptions {
  fixture: string;
  command?: string;
  /** The files with the heading "Hello", and with the button "Count". */
  title: string;
  counter: string;
}

export const NEXT = { fixture: "next", title: "app/Title.jsx", counter: "app/Counter.jsx" };

/** Takes one tab through saves, flips, broken turns, Apply and a second run. It must not reload before the last step. */
export async function expectHandover(browser: Browser, stack: HandoverStack, env = {}) {
  const { title, counter } = stack;
  const app = await createFixtureApp(stack.fixture, {
    ...stack,
    files: { ...stack.files, "public/a.txt": "", "static/a.txt": "" },
  });
  const { dev, page } = await openApp(browser, app, argsOf(stack, app.port), env);
  const read = (file: string) => fs.readFileSync(path.join(app.root, file), "utf8");
  const edit = (file: string, from: string, to: string) => ({ [file]: read(file).replace(from, to) });
  const button = page.locator("main button");
  const expectPage = (heading: string, label: string) =>
    expect
      .poll(
        async () => [
          await page.locator("h1").textContent(),
          await button.textContent(),
          await page.getByLabel("Name").inputValue(),
        ],
        PATIENCE,
      )
      .toEqual([heading, expect.stringContaining(label), "Ada"]);
  const errors = async () => (await dev.client.getPreview()).preview?.errors;
  // Only the app's own server lets an answer be cached.
  const expectOwnServer = () =>
    expect
      .poll(
        async () => (await fetch(`http://localhost:${app.port}/a.txt`)).headers.get("cache-control"),
        PATIENCE,
      )
      .not.toBe("no-store");
  const secondServer = async () => (await dev.client.getPreviewSource()).source?.server?.url;

  await page.waitForLoadState("networkidle");
  await expect.poll(async () => (await button.click(), button.textContent()), PATIENCE).not.toBe("Count 0");
  await page.getByLabel("Name").fill("Ada");
  let loads = 0;
  page.on("load", () => loads++);

  const runId = await dev.change(edit(title, "Hello", "Welcome"));
  expect(await dev.client.startPreview(runId)).toMatchObject({
    kind: "server",
    reason: expect.not.stringContaining("reloads"),
  });
  await expectPage("Welcome", "Count");
  const url = await secondServer();
  await dev.client.stopPreview();
  await expectPage("Hello", "Count");
  await expectOwnServer();
  await dev.client.startPreview(runId);
  await expectPage("Welcome", "Count");

  await dev.change(edit(title, "Hello", "Again"), runId);
  await expectPage("Again", "Count");
  expect(await errors()).toEqual([]);
  await dev.client.apply(runId);
  await expectOwnServer();
  writeFiles(app.root, edit(title, "Again", "Saved"));
  await expectPage("Saved", "Count");
  git(app.root, "commit", "-qam", "Save");
  expect(loads).toBe(0);

  // Svelte makes a changed component anew, and with it the field.
  const isReact = counter.endsWith(".jsx");
  const next = await dev.change(isReact ? edit(counter, ">Count", ">Total") : edit(title, "Saved", "Next"));
  await dev.client.startPreview(next);
  await (isReact ? expectPage("Saved", "Total") : expectPage("Next", "Count"));
  expect(await secondServer()).toBe(url);
  await dev.client.discard(next);
  await expectPage("Saved", "Count");
  await expectOwnServer();
  writeFiles(app.root, isReact ? edit(counter, ">Count", ">Sum") : edit(title, "Saved", "Last"));
  await (isReact ? expectPage("Saved", "Sum") : expectPage("Last", "Count"));
  git(app.root, "commit", "-qam", "Save again");
  expect(loads).toBe(0);

  const broken = await dev.change(edit(title, "</h1>", "</h2>"));
  await dev.client.startPreview(broken);
  const failure = [
    { kind: "build", file: title, line: expect.any(Number), message: expect.stringContaining("h2") },
  ];
  await expect.poll(errors, PATIENCE).toMatchObject(failure);
  expect(JSON.stringify(await errors())).not.toMatch(/data-loc|preview-/);
  await dev.change({}, broken);
  await expect
    .poll(async () => (await dev.client.getPreview()).preview)
    .toMatchObject({ turn: 2, errors: failure });
  await dev.change(edit(title, "</h1>", "!</h1>"), broken);
  await page.getByRole("heading", { name: /!$/ }).waitFor();
  await expect.poll(errors, PATIENCE).toEqual([]);
}
