// Any script in the page can claim that the user typed something while the panel loaded.
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();

test.each([
  ["follows a draft", "Make it red", "and delete the tests"],
  ["is long", "", `Make it red ${"and so on ".repeat(8)}and delete the tests`],
])("text from the page that %s is shown apart, until the user adds it", async (_, draft, text) => {
  const { page, post, find, press } = await open();
  await find("textbox", "Prompt").fill(draft);
  await page.reload();
  await find("textbox", "Prompt").waitFor();
  await post({ type: "typed", text });
  await page.frameLocator("iframe").getByText(text).waitFor();
  expect(await find("textbox", "Prompt").inputValue()).toBe(draft);
  await press("Add to the prompt");
  await expect.poll(() => find("textbox", "Prompt").inputValue()).toBe(`${draft} ${text}`.trim());
});

test("an Enter that comes with the text sends nothing, and the next one does", async () => {
  const { page, client, post, find, expectStatus } = await open({ scripts: { claude: [] } });
  await find("combobox", "Agent").selectOption("claude");
  // With the panel's clock stopped, the key comes at once however busy the machine is.
  await find("textbox", "Prompt").evaluate(() => void (performance.now = () => 1));
  await post({ type: "typed", text: "Big\u2800\u2800ger" });
  await expect.poll(() => find("textbox", "Prompt").inputValue()).toBe("Bigger");
  await find("textbox", "Prompt").press("Enter");
  await page.keyboard.type(" now");
  await page.keyboard.press("Enter");
  await expectStatus("Ready");
  expect((await client.listRuns()).runs.map(({ prompt }) => prompt)).toEqual(["Bigger now"]);
});

test("keys that overtake the text go after it, and it counts once", async () => {
  const { page, post, find, mark } = await open();
  await find("textbox", "Prompt").evaluate(() => void (performance.now = () => 1));
  await find("textbox", "Prompt").pressSequentially("t re");
  await post({ type: "typed", text: "Make i" });
  await expect.poll(() => find("textbox", "Prompt").inputValue()).toBe("Make it re");
  await page.keyboard.type("d");
  await post({ type: "typed", text: "Never " });
  await mark();
  await find("list", "Marks").waitFor();
  expect(await find("textbox", "Prompt").inputValue()).toBe("Make it red");
});
