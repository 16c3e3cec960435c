import { expect, test } from "vitest";
import { useStaticPages } from "./open.js";

const open = useStaticPages();
const NOTHING = { styles: {}, reach: "one", add: [], remove: [] };

async function tune(body) {
  const { page, probe } = await open(body);
  await probe.mark("#it");
  const show = (trial, selection?) =>
    probe.tell({ type: "tune", tuning: { id: 1, trial: { ...NOTHING, ...trial }, selection } });
  const inspection = () => probe.heard.findLast(({ type }) => type === "inspected")?.inspection;
  await show({});
  await expect.poll(inspection).toBeDefined();
  return { page, probe, show, inspection };
}

test("ranks rules as the browser does, and leaves the style sheets as they were", async () => {
  const css = `@layer low, high; @layer high { .a { gap: 2px } } @layer low { #it { gap: 1px } }
    p { gap: 3px; @media (width > 1px) { gap: 4px } } @media (width < 1px) { .a { gap: 5px } } .a:hover { gap: 6px }`;
  const { page, inspection } = await tune(`<style>${css}</style><p id="it" class="a">One</p><p>Two</p>`);
  expect(inspection().element.cascade.map(({ selector, rank, count }) => [selector, rank, count])).toEqual([
    [".a", 2, 1],
    ["#it", 1, 1],
    ["p", 3, 2],
    ["p", 4, 2],
    [".a", undefined, 1],
    [".a:hover", undefined, 1],
  ]);
  const rules = await page.evaluate(() => [...document.styleSheets[0].cssRules].map((rule) => rule.cssText));
  expect(rules.join()).not.toContain("--");
});

test("a trial shows, stays out of what is reported, and goes without a trace", async () => {
  const { page, probe, show, inspection } = await tune('<p id="it" class="a b">\n  Hello <b>you</b>!</p>');
  const [html, padding] = [
    () => page.locator("#it").evaluate((node) => node.outerHTML),
    () => page.locator("#it").evaluate((node) => getComputedStyle(node).paddingLeft),
  ];
  const before = await html();
  await show({ styles: { "padding-inline": "9px" }, text: "Hello all!", add: ["c"], remove: ["a"] }, [0, 0]);
  await expect.poll(html).toBe('<p id="it" class="b c">Hello <b>all</b>!</p>');
  expect(await padding()).toBe("9px");
  await page.locator("#it").evaluate((node) => node.style.setProperty("width", "300px"));
  await expect.poll(() => inspection().knobs.width.now.label).toBe("300px");
  expect(inspection()).toMatchObject({
    classes: ["a", "b"],
    element: { el: { text: "Hello you!" } },
    knobs: { "padding-inline": { now: { size: 0 } } },
  });
  await page.locator("#it").click({ position: { x: 290, y: 8 } });
  await expect
    .poll(() => probe.heard.findLast(({ type }) => type === "caret"))
    .toEqual({ type: "caret", at: 10 });

  await page.locator("#it").evaluate((node) => node.removeAttribute("style"));
  await probe.tell({ type: "tune", tuning: null });
  await expect.poll(html).toBe(before);
  expect(await padding()).toBe("0px");
});
