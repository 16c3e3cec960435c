import { NewElement } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { PICK, useStaticPages } from "./open.js";

const open = useStaticPages();
const offers = (probe) => probe.heard.filter(({ type }) => type === "mark");

test("marking an element again shows its mark, and makes no second one", async () => {
  const { page, probe } = await open("<h1>Plans</h1><p>Other</p>");
  await page.dblclick("h1", { modifiers: ["Alt"] });
  await page.getByRole("button", { name: "Mark 1" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Mark 1" }).waitFor();
  await page.click("h1", { modifiers: ["Alt"] });
  await probe.mark("p");
  expect(probe.heard).toContainEqual({ type: "focus-mark", id: 1 });
  expect(offers(probe).map(({ element }) => element.el.tag)).toEqual(["h1", "p"]);
});

test.each(["reuses", "replaces"])(
  "a badge stays with its record in a table that %s its rows",
  async (how) => {
    const { page, probe } = await open(`<table style="margin:60px"><tbody></tbody></table><script>
    window.show = (names, action = "Edit") => {
      const body = document.querySelector("tbody");
      if (${how === "replaces"} || !body.rows.length)
        body.innerHTML = '<tr><td></td><td><button data-testid="edit"></button></td></tr>'.repeat(3);
      names.forEach((name, index) => {
        body.rows[index].cells[0].textContent = name;
        body.rows[index].querySelector("button").textContent = action;
      });
    };
    show(["Ann", "User 1", "Cy"]);
  </script>`);
    const badge = page.getByRole("button", { name: "Mark 1" });
    const expectOnRow = (index) =>
      expect
        .poll(
          async () =>
            (await badge.isVisible()) &&
            (await badge.boundingBox()).y - (await page.locator("td button").nth(index).boundingBox()).y,
        )
        .toBe(-18);
    await probe.mark("tr:nth-child(2) button");
    await expectOnRow(1);
    await page.evaluate('show(["User 11", "User 12", "User 13"])');
    await badge.waitFor({ state: "hidden" });
    await page.evaluate('show(["Cy", "Ann", "User 1"])');
    await expectOnRow(2);
    // As in a preview, where the marked text itself changes.
    await page.evaluate('show(["Ann", "User 1", "Cy"], "Change")');
    await expectOnRow(1);
  },
);

test("a badge stays on a list's item whose text is edited, and leaves one that is deleted", async () => {
  const { page, probe } = await open(
    "<ul style='margin:60px'><li>Home</li><li>Pricing</li><li>Blog</li></ul>",
  );
  const badge = page.getByRole("button", { name: "Mark 1" });
  await probe.mark("li:nth-child(2)");
  await badge.waitFor();
  await page.evaluate(() => (document.querySelector("ul").innerHTML = "<li>Home</li><li>Blog</li>"));
  await badge.waitFor({ state: "hidden" });
  await page.evaluate(
    () => (document.querySelector("ul").innerHTML = "<li>Home</li><li>Plans</li><li>Blog</li>"),
  );
  await badge.waitFor();
  expect(await page.locator("clicksmith-picker .mark").boundingBox()).toEqual(
    await page.getByText("Plans").boundingBox(),
  );
});

test("a drag marks an area, with what lies inside it", async () => {
  const card = (name, line) =>
    `<div data-loc="a.html:${line}:0" style="width:100px;height:100px">${name}</div>`;
  const { page, probe } =
    await open(`<body style="margin:0"><main data-loc="a.html:1:0" style="display:flex;gap:20px;padding:50px"
    onclick="document.title='clicked'">${["Free", "Pro", "Team"].map((name, index) => card(name, index + 2)).join("")}</main>`);
  await page.mouse.move(300, 160);
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.keyboard.up("Alt");
  await page.mouse.move(40, 40, { steps: 3 });
  await page.getByText("260 × 120").waitFor();
  const mark = NewElement.parse(await probe.offered(() => page.mouse.up()));
  expect(mark).toMatchObject({ locator: { line: 1 }, screenshot: expect.stringMatching(/^data:image/) });
  expect(mark.region).toMatchObject({
    kind: "area",
    x: 40,
    y: 40,
    w: 260,
    h: 120,
    contents: [
      { text: "Free", target: { line: 2 } },
      { text: "Pro", target: { line: 3 } },
    ],
  });
  await page.reload();
  await expect
    .poll(() => page.locator("clicksmith-picker .mark").boundingBox())
    .toEqual({ x: 40, y: 40, width: 260, height: 120 });
  expect(await page.title()).toBe("App");
});

test("Alt+click on selected text marks those words, without a field's content", async () => {
  const { page, probe } = await open(
    '<p data-loc="a.html:1:0">Pay <b>only</b> for <span contenteditable>SECRET</span> <i>what</i> you use</p><h1>Plans</h1>',
  );
  await page.evaluate(() =>
    getSelection().setBaseAndExtent(document.querySelector("b"), 0, document.querySelector("i"), 1),
  );
  const mark = await probe.mark("b");
  expect(mark).toMatchObject({ el: { tag: "p" }, region: { kind: "text", text: "only for what" } });
  expect(JSON.stringify(mark)).not.toContain("SECRET");
  expect((await probe.mark("h1")).region).toBeUndefined();
});

test("F freezes hover styles and animations while picking, and the page is itself again after the mark", async () => {
  const { page, probe } = await open(`<style>
    #tip { display: none; position: absolute; top: 300px; animation: fade 1s infinite }
    .md\\:hover\\:tip { &:hover #tip { display: block } }
    h2:hover { color: red }
    @keyframes fade { to { opacity: 0.5 } }
  </style><div class="md:hover:tip" onmouseleave="document.title='left'">Help<p id="tip">Tip</p></div><h2>Other</h2>`);
  const css = () =>
    page.evaluate(() => [...document.styleSheets[0].cssRules].map(({ cssText }) => cssText).join());
  const before = await css();
  await page.getByText("Help").hover();
  await page.keyboard.press(PICK);
  await page.keyboard.press("f");
  await page.hover("h2");
  expect(
    await page.evaluate(() => [
      getComputedStyle(document.querySelector("h2")).color,
      document.getAnimations()[0].playState,
      document.title,
    ]),
  ).toEqual(["rgb(0, 0, 0)", "paused", "App"]);

  const mark = await probe.offered(() => page.click("#tip"));
  expect(mark.rules.map(({ selector }) => selector)).toEqual(["#tip", ".md\\:hover\\:tip:hover #tip"]);
  await expect.poll(css).toBe(before);
  expect(await page.locator("[data-clicksmith-hover]").count()).toBe(0);
  await page.getByText("Help").hover();
  expect(await page.evaluate(() => document.getAnimations()[0].playState)).toBe("running");
});

test("a mark names the rules that match it, and not Tailwind's utilities or a rule for everything", async () => {
  const { probe } = await open(`<style>
    * { margin: 0 } @layer utilities { .p-4 { padding: 1rem } }
    h1, .card .title[data-v-1a2b3c4d] { color: red; font-size: 2rem }
    .card { & > p { color: blue } }
    @media (min-width: 600px) { .title::after { content: "a; b: c" } }
    .other { color: green }
  </style><div class="card"><p class="title p-4" data-v-1a2b3c4d>Hi</p></div>`);
  expect((await probe.mark("p")).rules).toMatchObject([
    { selector: ".card .title", properties: ["color", "font-size"] },
    { selector: ".card > p" },
    { selector: ".title::after", media: "(min-width: 600px)" },
  ]);
});

test("the launcher rises above a control that it would cover for good", async () => {
  const { page } = await open(
    '<button id="chat" style="position:fixed;right:20px;bottom:20px;width:50px;height:50px" onclick="document.title=\'chat\'"></button>',
  );
  const launcher = page.getByRole("group", { name: "ClickSmith" });
  await expect.poll(async () => (await launcher.boundingBox()).y + 40).toBeLessThanOrEqual(650);
  await page.click("#chat");
  expect(await page.title()).toBe("chat");
  await page.evaluate("chat.remove(); history.pushState({}, '', '/other')");
  await expect.poll(async () => (await launcher.boundingBox()).y).toBe(664);
});

test("with Alt held, what lies under the panel and the launcher can be marked", async () => {
  const { page, probe } = await open(`<p style="position:fixed;right:100px;bottom:150px">Under the panel</p>
    <b style="position:fixed;right:20px;bottom:25px">Corner</b>`);
  await page.getByRole("button", { name: "Panel" }).click();
  await probe.frame();
  const markAt = async (selector) => {
    const { x, y } = await page.locator(selector).boundingBox();
    await page.keyboard.down("Alt");
    await page.mouse.move(600, 100);
    await page.waitForSelector("clicksmith-picker .see-through");
    await expect
      .poll(() =>
        page.mouse.move(x + 20, y + 8).then(() => page.locator("clicksmith-picker .label").innerText()),
      )
      .toBe(selector);
    const { el } = await probe.offered(() => page.mouse.down().then(() => page.mouse.up()));
    await page.keyboard.up("Alt");
    return el.text;
  };
  expect(await markAt("b")).toBe("Corner");
  await page.evaluate(() => Object.assign(document.querySelector("p").style, { right: "", left: "100px" }));
  expect(await markAt("p")).toBe("Under the panel");
});

test("a cell knows its column's heading, in a table and in a grid that leaves columns out", async () => {
  const { probe } = await open(`<table><thead><tr><th>Name<th>Age<tbody><tr><td>Ada<td><i>36</i></table>
    <div role="grid"><b role="columnheader" aria-colindex="2">Team</b><b role="columnheader" aria-colindex="7">Role</b>
    <p role="gridcell" aria-colindex="7"><u>Admin</u></p></div>`);
  expect((await probe.mark("i")).frameworkHints.column).toBe("Age");
  expect((await probe.mark("u")).frameworkHints.column).toBe("Role");
});
