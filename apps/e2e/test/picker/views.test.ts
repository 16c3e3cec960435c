import { expect, test } from "vitest";
import { useStaticPages } from "./open.js";

const open = useStaticPages();

async function openWith(css) {
  const { page } = await open(`<style>body { background: #fff } ${css}</style><h1>Plans</h1>`);
  await page.getByRole("button", { name: "Panel", exact: true }).click();
  return page;
}

test.each([
  "@media (prefers-color-scheme: dark) { body { background: #000 } }",
  ":root { color-scheme: light dark } body { background: light-dark(#fff, #000) }",
  ".dark body { background: #000; transition: background 9s }",
  "body.dark-mode { background: #000 }",
  '[data-bs-theme="dark"] body { background: #000 }',
])("shows the dark theme of %s, and takes it off again", async (css) => {
  const page = await openWith(css);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.getByRole("button", { name: "Other theme" }).click();
  expect(await background()).toBe("rgb(0, 0, 0)");
  await page.getByRole("button", { name: "Other theme", pressed: true }).click();
  expect(await background()).toBe("rgb(255, 255, 255)");
});

test("says so when there is no dark theme, and opens the page in a window of a phone's or a tablet's width", async () => {
  const page = await openWith("");
  await page.getByRole("button", { name: "Other theme" }).click();
  await page.getByText("This page's CSS has no dark theme.").waitFor();
  for (const [name, width] of [
    ["Phone width", 390],
    ["Tablet width", 820],
  ]) {
    const [sized] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("button", { name }).click(),
    ]);
    await sized.getByRole("heading", { name: "Plans" }).waitFor();
    expect(await sized.evaluate(() => [innerWidth, location.href])).toEqual([width, page.url()]);
    await sized.close();
  }
});
