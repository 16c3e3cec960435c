import { expect, test } from "vitest";
import { PICK, useStaticPages } from "./open.js";

const open = useStaticPages();

// Like a Radix menu, it focuses the item under the pointer. `heard` lists every key that reaches the app.
const MENU = `<input id="field"><div role="menu" style="width:200px"><button id="rename">Rename</button><button id="delete">Delete</button></div>
<script>
  window.heard = [];
  for (const type of ["keydown", "keypress", "keyup", "input", "paste"])
    document.addEventListener(type, (event) => heard.push(event.key ?? type), true);
  for (const item of document.querySelectorAll("button")) {
    item.onpointermove = () => item.focus();
    item.onclick = () => heard.push(item.id);
  }
</script>`;

const heard = (page) => page.evaluate("heard.filter((key) => !/^(Alt|Control|Shift|>|\\.)$/.test(key))");
const promptOf = async (probe) => (await probe.frame()).inputValue("textarea");
const panelHasFocus = async (probe) => (await probe.frame()).waitForSelector("textarea:focus");

async function nudge(page, selector) {
  const { x, y } = await page.locator(selector).boundingBox();
  for (const step of [4, 6]) await page.mouse.move(x + step, y + step);
}

test("after a mark no key reaches the app, even if it takes the focus, until the user clicks in it", async () => {
  const { page, probe } = await open(MENU);
  await probe.offered(() => page.click("#delete", { modifiers: ["Alt"] }));
  await nudge(page, "#delete");
  await panelHasFocus(probe);
  await page.keyboard.type("make it red");
  await page.evaluate("field.focus()");
  await panelHasFocus(probe);
  await page.keyboard.press("Enter");
  expect([await promptOf(probe), await heard(page)]).toEqual(["make it red\n", []]);

  await page.click("#field");
  await page.keyboard.type("a");
  expect(await page.inputValue("#field")).toBe("a");
});

test("a click in the panel takes the keys back from the app, and closing the panel returns them", async () => {
  const { page, probe } = await open(MENU);
  await page.getByRole("button", { name: "Panel" }).click();
  await page.click("#field");
  await (await probe.frame()).click("textarea");
  await page.keyboard.type("a");
  await nudge(page, "#delete");
  await panelHasFocus(probe);
  await page.keyboard.type("b ");
  expect([await promptOf(probe), await heard(page)]).toEqual(["ab ", []]);

  await probe.tell({ type: "open", open: false });
  await page.waitForSelector("clicksmith-picker .panel", { state: "hidden" });
  await nudge(page, "#rename");
  await page.keyboard.press("Enter");
  expect(await heard(page)).toContain("rename");
});

test("no key reaches the app while picking", async () => {
  const { page } = await open(MENU);
  await nudge(page, "#delete");
  await page.keyboard.press(PICK);
  for (const key of ["Space", "d", "Delete", "Tab"]) await page.keyboard.press(key);
  expect(await heard(page)).toEqual([]);
});

test("what is typed while the panel loads arrives in its prompt", async () => {
  const { page, probe } = await open(MENU);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(
    ({ pathname }) => pathname === "/panel",
    (route) => released.then(() => route.fallback()),
  );
  await page.click("#delete", { modifiers: ["Alt"] });
  await page.keyboard.type("Makr");
  await nudge(page, "#delete");
  for (const key of ["Backspace", "e", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.insertText(" 赤");
  release();
  await panelHasFocus(probe);
  await page.keyboard.type("!");
  expect([await promptOf(probe), await heard(page)]).toEqual(["Make 赤!", []]);
});
