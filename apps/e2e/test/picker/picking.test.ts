import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { NewElement } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { PICKER_FOLDER } from "../../src/support/static-page.js";
import { PICK, useStaticPages } from "./open.js";

const open = useStaticPages();

const PLANS = `<main aria-label="Pricing" data-loc="src/App.html:1:0"><h1>Plans</h1><ul>${[
  "Free",
  "Pro",
  "Team",
]
  .map(
    (name) =>
      `<li data-loc="src/App.html:3:2"><h2>${name}</h2><button id="${name}" class="buy big" style="text-transform:uppercase" data-loc="src/App.html:4:4" onclick="document.title='bought'"><svg class="lucide-cart" width="9" height="9"></svg> Buy</button></li>`,
  )
  .join("")}</ul></main>`;

test("loads at most 35 KB gzipped with the page, and neither the rest nor the panel until it is used", async () => {
  const { page, requests } = await open(PLANS);
  await page.mouse.move(50, 50);
  const scripts = requests.filter((url) => url.endsWith(".js") && url !== "/boot.js");
  expect(scripts).toEqual(["/picker.js"]);
  expect(gzipSync(fs.readFileSync(path.join(PICKER_FOLDER, "picker.js"))).length).toBeLessThan(35_000);
  expect(page.frames()).toHaveLength(1);
});

test("Alt+click offers a full mark, and the app never hears the click", async () => {
  const { page, probe } = await open(PLANS);
  const mark = NewElement.parse(await probe.mark("#Pro"));
  expect(mark).toMatchObject({
    locator: { kind: "source", file: "src/App.html", line: 4, column: 4 },
    fallbacks: [
      { kind: "attr", selector: "#Pro" },
      { kind: "behavioral", role: "button", name: "Buy", nth: 1 },
      { kind: "dom", fingerprint: { text: "button Buy" } },
    ],
    el: { tag: "button", text: "Buy", attrs: { class: "buy big" }, iconHints: ["lucide-cart"] },
    near: { headings: ["Pro"], landmarks: ["main Pricing"], parentText: "Pro Buy" },
    instance: { index: 1, count: 3 },
    conditions: { viewport: { w: 1280, h: 720 }, theme: "light" },
    styles: { display: "inline-block" },
    route: "/",
    screenshot: expect.stringMatching(/^data:image\/webp;base64,/),
  });
  expect(await page.title()).toBe("App");
  await page.click("#Pro");
  expect(await page.title()).toBe("bought");
});

test("the launcher picks without Alt, hovering shows the line, and Shift goes on picking", async () => {
  const { page, probe } = await open(PLANS);
  await page.getByRole("button", { name: "Mark an element" }).click();
  await page.hover("#Free");
  await page.getByText("src/App.html:4").waitFor();
  const first = await probe.offered(() => page.click("#Free", { modifiers: ["Shift"] }));
  const second = await probe.offered(() => page.click("#Team"));
  expect([first.instance.index, second.instance.index]).toEqual([0, 2]);
  await page.keyboard.type("typed");
  expect(await (await probe.frame()).inputValue("textarea")).toBe("typed");
  expect(await page.title()).toBe("App");
});

test("the shortcut, the arrow keys and Enter mark an element, and Escape stops", async () => {
  const { page, probe } = await open(PLANS);
  await page.hover("#Pro");
  await page.keyboard.press(PICK);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await probe.offered(() => page.keyboard.press("Shift+Enter"))).el.text;
  };
  expect(await after("ArrowUp")).toBe("Pro Buy");
  expect(await after("ArrowUp", "ArrowDown", "ArrowRight")).toBe("Team Buy");
  expect(await after("ArrowDown")).toBe("Team");
  await page.keyboard.press("Escape");
  await page.click("#Free");
  expect(await page.title()).toBe("bought");
});

test("a badge follows scrolling, a redraw, a reload and the route", async () => {
  const { page, probe } = await open(
    `<div style="height:300px;overflow:auto;margin:50px"><section style="height:900px;padding:100px"><p>Other</p><p class="it">Mine</p></section></div>`,
  );
  const badge = page.getByRole("button", { name: "Mark 1" });
  const expectOnIt = () =>
    expect
      .poll(async () => (await badge.boundingBox())?.y - (await page.locator(".it").boundingBox()).y)
      .toBe(-18);
  await probe.mark(".it");
  await expectOnIt();
  await page.evaluate(() => document.querySelector("div").scrollTo(0, 60));
  await expectOnIt();
  await page.evaluate(() => {
    document.querySelector("section").innerHTML = '<p>New</p><p>Other</p><p class="it">Mine</p>';
  });
  await expectOnIt();
  await page.evaluate(() => document.querySelector("div").scrollTo(0, 600));
  await badge.waitFor({ state: "hidden" });
  await page.reload();
  await page.evaluate(() => document.querySelector("div").scrollTo(0, 0));
  await expectOnIt();

  await page.evaluate(() => history.pushState({}, "", "/about?access_token=abc&tab=2"));
  await badge.waitFor({ state: "hidden" });
  await expect.poll(() => probe.heard.at(-1).app?.url).toMatch(/\/about\?access_token=…&tab=2$/);
  await page.goBack();
  await badge.click();
  await expect.poll(() => probe.heard).toContainEqual({ type: "focus-mark", id: 1 });
});

test("nothing that the user typed is in a mark, or in its picture", async () => {
  const { page, probe } = await open(
    `<form style="width:300px">
    <label><input type="checkbox" id="box"> Every <input id="days"> days</label>
    <input type="password" id="password" aria-labelledby="days"><textarea id="note"></textarea>
    <select id="pick"><option>aaa</option><option>SECRET</option></select>
    <div contenteditable id="rich" style="height:40px"><p>aaa</p></div></form>`,
    { takesMarks: false },
  );

  await page.evaluate(() => {
    for (const field of document.querySelectorAll("#days, #password, #note, #pick")) {
      field.value = "SECRET";
      field.setAttribute("value", "SECRET");
    }
    document.querySelector("#rich p").textContent = "SECRET";
    document.querySelector("#box").checked = true;
  });
  const marks = [];
  for (const selector of ["form", "#box", "#days", "#password", "#note", "#pick", "#rich p"]) {
    marks.push(await probe.mark(selector));
  }
  expect(JSON.stringify(marks)).not.toContain("SECRET");

  const pictureOfForm = async () => {
    await page.hover("#note");
    for (const key of [PICK, "ArrowUp"]) await page.keyboard.press(key);
    const { el, screenshot } = await probe.offered(() => page.keyboard.press("Enter"));
    expect([el.tag, typeof screenshot]).toEqual(["form", "string"]);
    return screenshot;
  };
  const filled = await pictureOfForm();
  await page.reload();
  expect(await pictureOfForm()).toBe(filled);
});

test("the preview's badge needs no panel, and its control and key only ask", async () => {
  const { page, probe } = await open(PLANS);
  const bar = page.getByRole("group", { name: "ClickSmith preview" });
  const fail = (message) => page.addScriptTag({ content: `throw new Error("${message}")` });
  await fail("the user's own");
  await page.waitForFunction("sessionStorage.getItem('clicksmith:own-errors')");
  await page.evaluate("picker.setPreviewing(true)");
  await bar.getByText("Not applied").waitFor();
  await fail("the run's");
  await expect.poll(() => probe.heard.some(({ type }) => type === "page-error")).toBe(true);

  await probe.tell({ type: "preview", preview: { side: "after", turn: 2 } });
  await bar.getByText("Preview of turn 2").waitFor();
  await page.keyboard.press("Control+Shift+Comma");
  await bar.getByRole("button", { name: "After" }).click();
  await expect
    .poll(() => ["page-error", "flip"].flatMap((wanted) => probe.heard.filter(({ type }) => type === wanted)))
    .toMatchObject([{ error: { message: "Error: the run's" } }, { side: "before" }, { side: "after" }]);

  await probe.tell({ type: "preview", preview: null });
  await bar.getByRole("button", { name: "After" }).waitFor({ state: "hidden" });
  expect(await bar.isVisible()).toBe(true);
  await page.evaluate("picker.setPreviewing(false)");
  expect(await bar.isVisible()).toBe(false);
});

test("a slow preview says what it waits for, and for how long", async () => {
  const { page, probe } = await open(PLANS);
  const bar = page.getByRole("group", { name: "ClickSmith preview" });
  await page.getByRole("button", { name: "Panel" }).click();
  await probe.tell({ type: "preview", preview: { side: "after", turn: 1, pending: true } });
  await expect.poll(() => bar.innerText()).toMatch(/Getting it ready…\s+\d+ s/);
  await probe.tell({ type: "preview", preview: { side: "after", turn: 1 } });
  await expect.poll(() => bar.innerText()).toMatch(/Not applied\s+Before/);
  await page.evaluate("picker.showReloading()");
  await expect.poll(() => bar.innerText()).toMatch(/Loading the page…\s+\d+ s/);
});

test("the title calls the user back, and only the panel's frame is obeyed", async () => {
  const { page, probe } = await open(PLANS);
  await page.getByRole("button", { name: "Panel" }).click();
  await probe.tell({ type: "status", status: "ready", title: "Ready" });
  await page.getByRole("button", { name: "a change is ready" }).waitFor();
  await page.evaluate(() => {
    postMessage({ clicksmith: { type: "status", status: "idle", title: "Forged" } }, "*");
    document.title = "Renamed";
    return new Promise((resolve) => addEventListener("message", () => resolve(0)));
  });
  expect(await page.title()).toBe("Ready · Renamed");
  await page.evaluate("picker.unmount()");
  expect([await page.title(), await page.locator("clicksmith-picker").count()]).toEqual(["Renamed", 0]);
});

test("it follows the app's theme", async () => {
  const { page, probe } = await open(`<style>.dark body { background: oklch(0.2 0 0) }</style>${PLANS}`);
  await page.getByRole("button", { name: "Panel" }).click();
  await expect.poll(() => probe.heard.at(-1)?.theme).toBe("light");
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect.poll(() => probe.heard.at(-1)?.theme).toBe("dark");
});

test("it asks for no frame and sets no timer while idle, with a mark showing too", async () => {
  const { page, probe } = await open(PLANS);
  await probe.mark("#Pro");
  await page.getByRole("button", { name: "Mark 1" }).waitFor();
  const calls = await page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(window);
    const frames = async (count) => {
      while (count--) await new Promise(nextFrame);
    };
    await frames(20);
    const made = [];
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"])
      window[name] = () => made.push(name);
    await frames(20);
    return made;
  });
  expect(calls).toEqual([]);
});

test("a second picker takes the place of the first", async () => {
  const { page, probe } = await open(PLANS);
  await page.addScriptTag({ type: "module", url: "/again/boot.js" });
  await probe.mark("#Pro");
  expect(await page.locator("clicksmith-picker").count()).toBe(1);
});

test("the element fills its picture", async () => {
  const { page, probe } = await open('<h1 style="background:#000;width:200px">Title</h1>');
  const corner = await page.evaluate(
    async (src) => {
      const picture = await createImageBitmap(await (await fetch(src)).blob());
      const canvas = new OffscreenCanvas(4, 4).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return canvas.getImageData(2, 2, 1, 1).data[0];
    },
    (await probe.mark("h1")).screenshot,
  );
  expect(corner).toBeLessThan(20);
});
