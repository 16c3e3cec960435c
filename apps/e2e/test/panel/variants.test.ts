// Several tries at one request, and exact edits on top of an agent's result.
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();
const button = (words) => ({
  write: "index.html",
  content: `<h1 class="title">Pricing</h1>\n<button class="button">${words}</button>\n`,
});

test("by keyboard: three variants at a stated cost; one fails, one is refined and applied", async () => {
  const claude = [
    { when: "Louder", steps: [button("BUY NOW")] },
    { when: "confident", steps: [button("BUY")] },
    { when: "quietest", steps: [button("Buy")] },
    { fail: "No idea came." },
  ];
  const { page, client, mark, find, tabTo, read, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude },
  });
  const keys = page.keyboard;
  await mark();
  await find("combobox", "Agent").selectOption("claude");
  await tabTo(keys, "button", "Try variants");
  await keys.press("Enter");
  await expectText("main", undefined, "costs about 3 times one request");
  await expectAccessible();
  await keys.type("Invite a purchase");
  await keys.press("Enter");

  for (const name of ["Subtle, Ready", "Bold, Ready", "Fresh, Failed"]) await find("radio", name).waitFor();
  expect(await find("button", "Show").count()).toBe(0);
  await keys.press("3");
  await expectText("alert", undefined, "No idea came.");
  await keys.press("ArrowLeft");
  await expectText("region", "Changes", "BUY");
  await keys.press("1");
  await expectText("region", "Changes", "Buy");
  await keys.press("2");
  await expectText("region", "Changes", "BUY");
  await expectAccessible();

  await tabTo(keys, "textbox", "Prompt");
  await keys.type("1 step Louder");
  await keys.press("Enter");
  await expectText("region", "Changes", "BUY NOW");
  await tabTo(keys, "button", "Apply");
  await keys.press("Enter");
  await expectStatus("Applied");
  expect(read("index.html")).toContain("BUY NOW");
  await find("radio", "Subtle, Discarded").waitFor();
  expect((await client.listRuns()).runs.map(({ status }) => status)).toEqual([
    "discarded",
    "applied",
    "discarded",
  ]);
});

test("by mouse: each agent tries, one can be read while the other works, and the next request is single again", async () => {
  const { page, client, find, press, ask, read, expectText, expectStatus } = await open({
    scripts: { claude: [{ hang: true }], codex: [button("Buy")] },
  });
  await find("combobox", "Agent").selectOption("claude");
  await press("Try variants");
  await find("radio", "Each agent").click();
  await expectText("main", undefined, "Each uses its own account");
  await ask("Invite a purchase");
  await page.reload();
  await expectStatus("Working");
  await find("radiogroup", "Variants")
    .getByRole("radio", { name: /, Ready$/ })
    .click();
  await press("Apply");
  await expectStatus("Applied");
  expect(read("index.html")).toContain("Buy");
  await expect
    .poll(async () => (await client.listRuns()).runs.at(-1))
    .toMatchObject({ agentId: "claude", status: "discarded" });
  await press("New request");
  expect(await find("button", "Try variants").getAttribute("aria-pressed")).toBe("false");
});

test("an exact edit goes on top of an agent's result, can be undone, and is handed over if it is refused", async () => {
  const claude = [
    { when: "Make these edits", steps: [button("Handed over")] },
    { when: /(Change the text to `\w+`)/, steps: [{ say: "I heard: {1}" }] },
    button("Buy"),
  ];
  const { client, mark, find, press, ask, read, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude },
  });
  const setText = async (id, words, element = {}) => {
    await mark({
      el: { tag: "h1", text: "Pricing" },
      locator: { kind: "source", file: "index.html", line: 1 },
      ...element,
    });
    await press(`Edit #${id}`);
    await find("textbox", `Text of #${id}`).fill(words);
    await expectText("main", undefined, "Exact edit, with no model");
    await press("Send");
  };
  await ask("Invite a purchase", "claude");
  await expectStatus("Ready");
  await setText(1, "Fees");
  await expectText("region", "Changes", "Fees");
  await expectAccessible();
  await press("Undo");
  await expect.poll(() => find("region", "Changes").innerText()).toMatch(/^(?![^]*Fees)[^]*Buy/);
  await setText(2, "Plans");
  await expectText("region", "Changes", "Plans");
  await ask("What happened?");
  await expectText("region", "Plan", "I heard: Change the text to Plans");

  await setText(3, "Lost", { locator: { kind: "source", file: "index.html", line: 99 } });
  await find("button").filter({ hasText: /^Ask / }).click();
  await expectText("region", "Changes", "Handed over");
  await press("Apply");
  await expectStatus("Applied");
  expect(read("index.html")).toContain("Handed over");
  expect((await client.listRuns()).runs).toHaveLength(1);
});
