// A design review: a note for each mark, more while the agent works, and only some of the result kept.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();
const PAGE = "<h1>Pricing</h1>\n<hr>\n<p>Pay less</p>\n<hr>\n<button>Buy</button>\n";
const EDITED = "<h1>Plans</h1>\n<hr>\n<p>Pay little</p>\n<hr>\n<button>Try</button>\n";
const at = (line, tag) => ({ locator: { kind: "source", file: "index.html", line }, el: { tag } });

async function openReview(claude) {
  const opened = await open({ scripts: { claude }, files: { "index.html": PAGE } });
  const { page, find, post, mark } = opened;
  await find("combobox", "Agent").selectOption("claude");
  await find("textbox", "Prompt").focus();
  /** As the picker tells of a click. */
  const click = async (id, element) => {
    await post({ type: "marking", count: 1 });
    await mark(element);
    await post({ type: "marking", count: 0 });
    await find("button", `Remove #${id}`).waitFor();
  };
  return { ...opened, click, keys: page.keyboard };
}

test("by keyboard: three notes go as one request, and a hunk and a file are dropped", async () => {
  const { page, client, keys, click, find, tabTo, git, expectText, expectStatus, expectAccessible } =
    await openReview([
      { write: "index.html", content: EDITED },
      { write: "extra.css", content: "p {}\n" },
    ]);
  await click(1, at(1, "h1"));
  await keys.type("Say Plans");
  await click(2, { ...at(3, "p"), instance: { index: 1, count: 3 }, note: "Written by the page" });
  await keys.type("Softer");
  await click(3, at(5, "button"));
  await keys.type("Invite a trial");
  expect(await find("textbox", "Note on #1").inputValue()).toBe("Say Plans");
  await page.reload();
  await expectText("main", undefined, "Note on #3");
  await tabTo(keys, "radio", "Only this one");
  await keys.press("ArrowRight");
  await expect
    .poll(async () => (await client.listSessions()).sessions[0].elements[1].scope)
    .toBe("component");
  await expectAccessible();
  await tabTo(keys, "textbox", "Prompt");
  await keys.press("Enter");
  await expectStatus("Ready");
  expect((await client.listRuns()).runs[0].prompt).toBe("#1: Say Plans\n#2: Softer\n#3: Invite a trial");

  for (const name of ["Keep extra.css", "Keep the change at line 3 of index.html"]) {
    await tabTo(keys, "checkbox", name);
    await keys.press("Space");
  }
  await page.reload();
  await expectText("region", "Changes", "2 of 4 changes kept");
  await expectAccessible();
  await tabTo(keys, "button", "Apply");
  await keys.press("Enter");
  await expectStatus("Applied");
  expect(git("show", "HEAD:index.html")).toBe(EDITED.replace("little", "less").trim());
  expect(git("log", "-1", "--format=%s")).toBe("Update index.html");
  expect(git("status", "--porcelain") + git("ls-files", "*.css")).toBe("");
  await expectText("region", "Changes", "2 of 4 changes kept");
  expect(await find("checkbox", "Keep extra.css").isDisabled()).toBe(true);
});

test("words find their marks though those arrive late, and words about several marks stay in the prompt", async () => {
  const { client, keys, post, mark, click, find, press, expectStatus } = await openReview([]);
  const expectPrompt = (text) => expect.poll(() => find("textbox", "Prompt").inputValue()).toBe(text);
  await click(1, at(1, "h1"));
  await keys.type("Make #1 match");
  await click(2, at(3, "p"));
  await expectPrompt("Make #1 match");
  await find("textbox", "Prompt").fill("");

  await post({ type: "marking", count: 1 });
  await find("main").getByText("Saving 1 mark").waitFor();
  await keys.type("Third");
  // A busy page tells of a click after the first keys that followed it.
  await find("textbox", "Prompt").evaluate((field) => {
    const clicksmith = { type: "marking", count: 2, at: Date.now() };
    while (Date.now() === clicksmith.at);
    field.value += "Keep";
    field.dispatchEvent(new Event("input"));
    const origin = new URLSearchParams(location.search).get("origin");
    dispatchEvent(new MessageEvent("message", { data: { clicksmith }, source: parent, origin }));
  });
  await expectPrompt("Keep");
  await keys.type(" it calm");
  await mark(at(5, "button"));
  await post({ type: "marking", count: 1 });
  await mark(at(2, "hr"));
  await post({ type: "marking", count: 0 });
  await press("Write about all marks");
  await find("textbox", "Note on #4").fill("Thinner");
  await keys.press("Enter");
  await expectStatus("Ready");
  expect((await client.listRuns()).runs[0].prompt).toBe("Keep it calm\n\n#3: Third\n#4: Thinner");
});

test("by mouse: requests queue while the agent works, marks go on counting, and a follow-up starts from what is kept", async () => {
  const { client, cwd, keys, click, find, press, ask, read, expectText, expectStatus, expectAccessible } =
    await openReview([
      { when: "Last", steps: [{ write: "last.txt", content: "Last\n" }] },
      { when: "Later", steps: [{ write: "index.html", content: EDITED }] },
      { shell: "true" },
    ]);
  await click(1, at(1, "h1"));
  await ask("First");
  await expectStatus("Needs you");
  await click(2, at(3, "p"));
  await keys.type("Later");
  await click(3, at(5, "button"));
  await press("Send");
  await expectText("list", "Queued", "#2: Later");
  await ask("Never mind");
  await expectAccessible();
  await press("Remove queued request 2");
  await expect.poll(() => find("list", "Queued").innerText()).not.toContain("Never mind");
  await press("Allow");

  await press("Drop all");
  expect(await find("button", "Apply").isDisabled()).toBe(true);
  await find("checkbox", "Keep the change at line 5 of index.html").check();
  await ask("Last");
  await expectText("region", "Changes", "last.txt");
  await press("Apply");
  await expectStatus("Applied");
  expect(read("index.html")).toBe(PAGE.replace("Buy", "Try"));
  expect(fs.existsSync(path.join(cwd, "last.txt"))).toBe(true);
  expect((await client.listRuns()).runs[0].turns.map(({ prompt }) => prompt)).toEqual([
    "First",
    "#2: Later",
    "Last",
  ]);
});
