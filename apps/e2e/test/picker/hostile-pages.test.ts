import { expect, test } from "vitest";
import { PICK, useStaticPages } from "./open.js";

const open = useStaticPages();

async function expectTypingReachesPanel(page, probe) {
  const frame = await probe.frame();
  await page.keyboard.type("a");
  await page.click("#field");
  await frame.click("textarea");
  await page.keyboard.type("b");
  expect(await frame.inputValue("textarea")).toBe("ab");
}

test("a focus trap takes no typing, and using the picker closes no dialog", async () => {
  const { page, probe } = await open(`<div role="dialog"><input id="field" autofocus><p>Hi</p></div><script>
    const dialog = document.querySelector("div");
    const isOutside = (node) => !dialog.contains(node);
    addEventListener("load", () => {
      for (const type of ["pointerdown", "mousedown", "click", "focusin"]) {
        document.addEventListener(type, (event) => isOutside(event.target) && dialog.remove(), true);
      }
      addEventListener("blur", () => dialog.remove());
      dialog.addEventListener("focusout", (event) => isOutside(event.relatedTarget) && setTimeout(() => field.focus()));
      document.querySelector("clicksmith-picker").inert = true;
    });
  </script>`);
  await page.getByRole("button", { name: "Mark an element" }).click();
  await probe.offered(() => page.click("p"));
  await expectTypingReachesPanel(page, probe);
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test.each([
  ["the page", '<dialog><input id="field"><p>Hi</p></dialog>'],
  [
    "a shadow root",
    '<div><template shadowrootmode="open"><dialog><input id="field"><p>Hi</p></dialog></template></div>',
  ],
])("it stays usable above a modal dialog in %s, and after its removal", async (_, body) => {
  const { page, probe } = await open(body);
  await page.locator("dialog").evaluate((dialog) => dialog.showModal());
  await page.getByRole("button", { name: "Mark an element" }).click();
  expect((await probe.offered(() => page.click("p"))).el.text).toBe("Hi");
  await expectTypingReachesPanel(page, probe);

  await page.locator("dialog").evaluate((dialog) => dialog.close());
  await page.waitForSelector("body > clicksmith-picker", { state: "attached" });
  expect(await (await probe.frame()).inputValue("textarea")).toBe("ab");
  await page.locator("dialog").evaluate((dialog) => {
    dialog.showModal();
    dialog.remove();
  });
  await page.getByRole("button", { name: "Mark an element" }).click();
  await expect.poll(() => probe.heard.at(-1).picking).toBe(true);
});

test("the launcher does not dismiss a popover", async () => {
  const { page, probe } = await open(
    '<button popovertarget="menu">Open</button><div id="menu" popover><p>Item</p></div>',
  );
  await page.getByText("Open").click();
  await page.getByRole("button", { name: "Mark an element" }).click();
  expect((await probe.offered(() => page.click("p"))).el.text).toBe("Item");
  expect(await page.isVisible("p")).toBe(true);
});

test("it marks what ignores the pointer, and sees through empty layers", async () => {
  const { page, probe } =
    await open(`<body style="pointer-events:none"><p>Text</p><button disabled>Off</button>
    <a href="/away" style="pointer-events:auto">Link</a><div style="position:fixed;inset:0"></div>`);
  const texts = [];
  for (const selector of ["p", "[disabled]", "a"]) texts.push((await probe.mark(selector)).el.text);
  expect(texts).toEqual(["Text", "Off", "Link"]);
  expect(new URL(page.url()).pathname).toBe("/");
  expect(await page.evaluate(() => getComputedStyle(document.body).pointerEvents)).toBe("none");
});

test("it marks what comes to ignore the pointer while the user is picking", async () => {
  const { page, probe } = await open(
    `<style>#app .md\\:off { pointer-events: none !important }</style><main id="app"><p>Text</p></main>`,
  );
  const label = page.locator("clicksmith-picker .label");
  await page.keyboard.press("Control+Shift+Period");
  await page.hover("p");
  await expect.poll(() => label.innerText()).toBe("p");
  await page.evaluate(() => (document.querySelector("p").outerHTML = '<h2 class="md:off">Late</h2>'));
  await expect.poll(() => page.hover("h2", { force: true }).then(() => label.innerText())).toBe("h2");
  expect((await probe.offered(() => page.keyboard.press("Enter"))).el.text).toBe("Late");
});

test("a disabled button does not swallow the click", async () => {
  const { probe } = await open("<button disabled>Off</button>");
  expect((await probe.mark("[disabled]")).el.attrs).toEqual({ disabled: "" });
});

test("it reaches into open shadow roots and same-origin frames, and marks another origin's frame whole", async () => {
  const { page, probe } =
    await open(`<x-card><template shadowrootmode="open"><b>Shadow</b></template></x-card>
    <iframe id="near" style="margin:60px;padding:10px;scale:0.5" srcdoc="<p>a</p><i data-loc='f.html:2:0'>Framed</i>"></iframe>
    <iframe id="far" sandbox srcdoc="Far"></iframe>`);
  expect((await probe.mark("b")).locator.selector).toBe("body > x-card >>> :host > b");
  expect((await probe.mark("#near >> internal:control=enter-frame >> i")).locator.file).toBe("f.html");
  await page.reload();
  const badge = page.getByRole("button", { name: "Mark 2" });
  await badge.waitFor();
  const frame = await page.locator("#near").boundingBox();
  const inner = await page
    .frameLocator("#near")
    .locator("i")
    .evaluate((i) => i.getBoundingClientRect().x);
  expect((await badge.boundingBox()).x + 12).toBeCloseTo(frame.x + (2 + 10 + inner) / 2, 0);
  await page.getByRole("button", { name: "Mark 1" }).waitFor();

  await page.keyboard.press(PICK);
  await page.waitForSelector(".outline");
  await page.hover("#far", { force: true });
  await page.getByText("iframe", { exact: true }).waitFor();
  expect((await probe.offered(() => page.click("#far", { force: true }))).el.attrs.id).toBe("far");
});

test("Enter that ends an IME composition marks nothing", async () => {
  const { page, probe } = await open("<input autofocus><p>Hi</p>");
  await page.hover("input");
  await page.keyboard.press(PICK);
  await page.dispatchEvent("input", "keydown", { key: "Enter", isComposing: true });
  await probe.offered(() => page.click("p"));
  expect(probe.heard.filter(({ type }) => type === "mark").map(({ element }) => element.el.tag)).toEqual([
    "p",
  ]);
});

test("it adds one node, at the end of the body, and comes back when the body is replaced", async () => {
  const { page, probe } = await open("<p>Old</p>");
  expect(
    await page.evaluate(() =>
      [...document.querySelectorAll(":root > *, body > *")].map((node) => node.localName),
    ),
  ).toEqual(["head", "body", "p", "clicksmith-picker"]);
  await probe.mark("p");
  await page.evaluate(() => {
    document.body = Object.assign(document.createElement("body"), { innerHTML: "<h1>New</h1>" });
  });
  expect((await probe.mark("h1")).el.text).toBe("New");
});

test("it works under a strict CSP with Trusted Types", async () => {
  const policy =
    "default-src 'none'; script-src 'self'; frame-src http://127.0.0.1:*; require-trusted-types-for 'script'";
  const { page, probe } = await open("<p>Hi</p>", { headers: { "content-security-policy": policy } });
  expect((await probe.mark("p")).el.text).toBe("Hi");
  expect(await page.getByRole("button", { name: "Mark 1" }).boundingBox()).toMatchObject({ height: 20 });
});

test("it says so when the page's CSP blocks the panel", async () => {
  const { page } = await open("<p>Hi</p>", { headers: { "content-security-policy": "frame-src 'none'" } });
  await page.getByRole("button", { name: "Panel" }).click();
  expect(await page.locator(".notice:has(strong)").textContent()).toContain("Content Security Policy");
});

test("the page's styles do not reach it", async () => {
  const { page } = await open(
    "<style>body > *, :not(:defined) { display: none !important } * { direction: rtl; font-size: 60px !important }</style>",
  );
  expect(await page.getByRole("group", { name: "ClickSmith" }).boundingBox()).toMatchObject({
    y: 664,
    height: 40,
  });
});
