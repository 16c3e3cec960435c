import type { Browser, Page } from "playwright-core";
import { expect } from "vitest";
import { createFixtureApp } from "../../src/support/fixture-app.js";
import {
  argsOf,
  createEditor,
  editsBetween,
  FIRST_SITE,
  filesOf,
  type Site,
  type SiteStack,
} from "../../src/support/random-site.js";
import { openApp } from "./click-to-apply.js";

const PATIENCE = { timeout: 60_000, interval: 100 };

/** The site as a page shows it, but for its routes. */
function readParts(page: Page) {
  return page.evaluate(() => {
    const all = <T extends Element>(tag: string, read: (element: T) => unknown[]) =>
      Object.fromEntries([...document.querySelectorAll<T>(`section ${tag}`)].map(read));
    return {
      modules: all("p", ({ textContent }) => [textContent.split(" ")[0], Number(textContent.split(" ")[2])]),
      styles: all("hr", (hr) => [hr.id, Number.parseInt(getComputedStyle(hr).marginLeft, 10)]),
      assets: all<HTMLImageElement>("img", ({ alt, naturalWidth }) => [alt, naturalWidth]),
    };
  });
}

/** Less a framework's comments, and the query that gets an image past the cache. */
async function readDom(page: Page) {
  const html = await page.locator("main").evaluate((main) => main.outerHTML);
  return html.replace(/<!--.*?-->|\?t=\d+/g, "");
}

/** Each round previews some edits, flips them off and on, applies them, and compares the page with a new tab's. */
export async function expectPreviewsToMatchApply(
  browser: Browser,
  stack: SiteStack,
  { seed, rounds, edits, bubblewrap }: { seed: number; rounds: number; edits: number; bubblewrap: boolean },
) {
  const app = await createFixtureApp(stack.fixture, {
    files: { ...filesOf(FIRST_SITE, stack), [`${stack.assets}/kept.txt`]: "" },
  });
  const env = bubblewrap ? {} : { CLICKSMITH_BUBBLEWRAP: "0" };
  const { dev, page } = await openApp(browser, app, argsOf(stack, app.port), env);
  const origin = `http://localhost:${app.port}`;
  const edit = createEditor(seed);

  async function expectShown(tab: Page, { routes, ...parts }: Site, other: Site) {
    await expect.poll(() => readParts(tab), PATIENCE).toEqual(parts);
    for (const name of Object.keys({ ...routes, ...other.routes })) {
      const read = async () =>
        /r\d+ is (\d+)/.exec(await (await fetch(origin + stack.routeUrl(name))).text())?.[1];
      await expect.poll(read, { ...PATIENCE, message: name }).toBe(routes[name]?.toString());
    }
  }

  let site = FIRST_SITE;
  await expectShown(page, site, site);
  for (let round = 0; round < rounds; round++) {
    const next = edit(site, edits);
    const runId = await dev.change(editsBetween(site, next, stack));
    await dev.client.startPreview(runId);
    await expectShown(page, next, site);
    await dev.client.stopPreview();
    await expectShown(page, site, next);
    await dev.client.startPreview(runId);
    await expectShown(page, next, site);
    let previewed = "";
    await expect.poll(async () => (previewed = await readDom(page)), PATIENCE).toContain("<section");

    await dev.client.apply(runId);
    // Only the app's own server lets an answer be cached.
    const cacheRule = async () => (await fetch(`${origin}/kept.txt`)).headers.get("cache-control");
    await expect.poll(cacheRule, PATIENCE).not.toBe("no-store");
    const fresh = await browser.newPage();
    await fresh.goto(origin, { waitUntil: "commit" });
    await expectShown(fresh, next, site);
    await expect.poll(() => readDom(fresh), PATIENCE).toBe(previewed);
    await fresh.close();
    await expectShown(page, next, site);
    site = next;
  }
}
