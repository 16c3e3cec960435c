import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { controlsOf, usePanels } from "./helpers.js";

const open = usePanels();
const edit = (content) => ({ write: "index.html", content });
const turn = (word) => ({
  when: `Make it ${word}`,
  steps: [edit(`${word}\n`), { say: `It is ${word} now.\nCommit message: Use ${word}` }],
});
const TURNS = ["red", "green", "blue"].map(turn).reverse();

function refuseCommits({ cwd, write }) {
  fs.mkdirSync(path.join(cwd, ".git/hooks"), { recursive: true });
  write(".git/hooks/pre-commit", "#!/bin/sh\necho the hook says no\nexit 1\n", 0o755);
}

test.each([
  ["a reworded message", ({ find }) => find("textbox", "Commit message").fill("My words"), "My words", ""],
  ["Files only", ({ find }) => find("combobox", "Apply as").selectOption("files"), undefined, "M index.html"],
])("a refusal's buttons outlive a reload, and follow %s", async (_, change, subject, status) => {
  const panel = await open({ scripts: { claude: TURNS } });
  const { page, find, press, ask, git, expectText, expectStatus } = panel;
  const before = git("log", "-1", "--format=%s");
  refuseCommits(panel);
  await ask("Make it red", "claude");
  await press("Apply");
  await expectText("alert", undefined, "the hook says no");
  await page.reload();
  await find("button", "Send to agent").waitFor();
  await change(panel);
  await press("Skip the hooks");
  await expectStatus("Applied");
  expect([git("log", "-1", "--format=%s"), git("status", "--porcelain")]).toEqual([
    subject ?? before,
    status,
  ]);
});

test("three turns read as a conversation, and an applied run shows only the turn that was applied", async () => {
  const { page, daemon, find, press, ask, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude: TURNS },
  });
  for (const word of ["red", "green", "blue"]) {
    await ask(`Make it ${word}`, word === "red" ? "claude" : undefined);
    await expectText("region", "Plan", `It is ${word}`);
  }
  expect(await find("list", "Conversation").innerText()).toMatch(
    /^Turn 1 · You\s+Make it red\s+.*claude\s+It is red now\.\s+Turn 2 · You\s+Make it green\s+.*claude\s+It is green now\.\s+Turn 3 · You\s+Make it blue\s+.*claude\s+It is blue now\.\s*$/i,
  );
  await expectAccessible();
  await find("combobox", "Turn").selectOption("1");
  await press("Apply");
  await expectStatus("Applied");

  // The dashboard knows nothing of the choice but what the run says.
  await page.goto(daemon.url);
  const dashboard = controlsOf(page);
  await dashboard.find("list", "Runs").getByRole("button").click();
  await dashboard.expectText("region", "Changes", "red");
  await dashboard.expectText("main", undefined, "It is red now.");
  expect(await dashboard.find("main").innerText()).not.toMatch(/green|blue/);
});

test("a change that builds on uncommitted work offers Files only, and not another turn", async () => {
  const claude = [{ when: "Resolve the conflicts", steps: [edit("Both\n")] }, edit("Theirs\n")];
  const { find, press, ask, read, write, expectText, expectStatus } = await open({ scripts: { claude } });
  await ask("Rewrite it", "claude");
  await find("combobox", "Apply as").selectOption("files");
  await find("combobox", "Apply as").selectOption("commit");
  write("index.html", "Mine, not committed\n");
  await press("Apply");
  await press("Send to agent");
  await expectText("region", "Changes", "Both");
  await press("Apply");
  await expectText("alert", undefined, "cannot be committed alone");
  expect(await find("alert").getByRole("button").allInnerTexts()).toEqual(["Files only", "Try again"]);
  await press("Files only");
  await expectStatus("Applied");
  expect(read("index.html")).toBe("Both\n");
});

test("a click on Stop that comes just too late presses nothing", async () => {
  const { page, client, panel, find, press, ask, expectStatus } = await open({
    scripts: { claude: [edit("New\n"), { shell: "true" }] },
  });
  await ask("Go", "claude");
  await find("button", "Allow").waitFor();
  const { x, y, width, height } = await find("button", "Stop").boundingBox();
  await press("Allow");
  await expectStatus("Ready");
  await panel.getByText("Follow-up").waitFor();
  const requests = [];
  page.on("request", (request) => request.method() === "POST" && requests.push(request.url()));
  for (const across of [2, width / 2, width - 2]) await page.mouse.click(x + across, y + height / 2);
  await press("History");
  expect([requests, (await client.listRuns()).runs[0].status]).toEqual([[], "plan-ready"]);
});

test("the user's commit message stays with its run, and an empty one commits nothing", async () => {
  const { find, press, ask, git, expectText, expectStatus } = await open({ scripts: { claude: TURNS } });
  const message = find("textbox", "Commit message");
  await ask("Make it red", "claude");
  await message.fill("Mine");
  await ask("Make it green");
  await expectText("region", "Changes", "green");
  expect(await message.inputValue()).toBe("Mine");

  await press("New request");
  await ask("Make it blue");
  await expectText("region", "Changes", "blue");
  await message.fill("");
  await expect.poll(() => find("button", "Apply").isDisabled()).toBe(true);
  await press("History");
  await find("list", "Runs").getByText("Make it red").click();
  await press("Apply");
  await expectStatus("Applied");
  expect(git("log", "-1", "--format=%s")).toBe("Mine");
});

test("a draft outlives a Send from another tab, but an edit does not outlive its mark", async () => {
  const { page, appUrl, mark, find, press } = await open({ scripts: { claude: TURNS } });
  const prompt = find("textbox", "Prompt");
  await mark();
  await mark({ el: { tag: "h1", text: "Pricing" } });
  await find("button", "Remove #2").waitFor();
  await prompt.fill("text #1 Buy\nclass #1 +big\ntext #2 Plans\ntext #12 Other\nMy long thought");
  await press("Remove #1");
  await expect.poll(() => prompt.inputValue()).toBe("text #2 Plans\ntext #12 Other\nMy long thought");

  const tab = await page.context().newPage();
  await tab.goto(appUrl);
  const second = controlsOf(tab.frameLocator("iframe"));
  await second.find("list", "Marks").waitFor();
  await second.ask("Make it red", "claude");
  await expect.poll(() => prompt.inputValue()).toBe("text #12 Other\nMy long thought");
  await page.reload();
  await find("heading", "New request").waitFor();
  expect(await prompt.inputValue()).toBe("text #12 Other\nMy long thought");
});

test("an answer outlives a look at the history, and a withdrawn request is not called denied", async () => {
  const claude = [
    { ask: "Which?", options: ["Teal", "Plum"], multiSelect: true },
    { say: "Chose {result}." },
    { shell: "true" },
  ];
  const { find, press, ask, expectText, expectStatus } = await open({ scripts: { claude } });
  await ask("Go", "claude");
  await find("checkbox", "Plum").check();
  await find("textbox", "Your own answer").fill("Sage");
  await press("History");
  await press("History");
  await press("Answer");
  await expectText("log", "Activity", "Chose Plum, Sage.");
  await find("button", "Allow").waitFor();
  await press("Stop");
  await expectStatus("Canceled");
  await press("Activity");
  await expectText("log", "Activity", "Withdrawn");
  expect(await find("log", "Activity").innerText()).not.toContain("Denied");
});

test("a run that ends behind another screen calls the user back", async () => {
  const { client, find, press, ask, heard, expectText, expectStatus } = await open({
    scripts: { claude: [{ shell: "true" }, edit("New\n")] },
  });
  await ask("Slow one", "claude");
  await expectStatus("Needs you");
  await press("New request");
  const [{ id, pendingPermissions }] = await client.listAgents();
  await client.respondToPermission(id, pendingPermissions[0].id, { behavior: "allow" });
  await expectText("main", undefined, "Ready: Slow one");
  await find("textbox", "Prompt").press("a");
  expect(await heard("status")).toEqual({ type: "status", status: "ready", title: "✓ Ready" });
  await press("Show");
  await expectStatus("Ready");
  await expect.poll(() => heard("status")).toEqual({ type: "status", status: "ready" });
});

test("each run in the dashboard has an address", async () => {
  const { page, client, daemon } = await open({ scripts: { claude: TURNS } });
  const { find, press, expectText } = controlsOf(page);
  const { runId } = await client.run({ prompt: "Make it red", execution: { agentId: "claude" } });
  await page.goto(`${daemon.url}/#/run/${runId}`);
  await expectText("region", "Plan", "It is red");
  await press("New request");
  await page.waitForURL(`${daemon.url}/`);
  await page.goBack();
  await expectText("region", "Plan", "It is red");
  await page.goto(`${daemon.url}/#/run/missing`);
  await find("heading", "New request").waitFor();
  await find("list", "Runs").getByRole("button").click();
  await page.waitForURL(`${daemon.url}/#/run/${runId}`);
});

test("a mark shows its target first and its other places after one click, and they follow edits", async () => {
  const { mark, find, press, write } = await open({
    scripts: { claude: [] },
    files: { "a.html": "<x />\n<y />\n" },
  });
  await mark({
    target: { file: "a.html", line: 2 },
    owners: [
      { name: "Button", file: "a.html", line: 2 },
      { name: "Page", file: "a.html", line: 1 },
    ],
  });
  await find("button", "a.html:2").waitFor();
  expect(await find("list", "Marks").innerText()).not.toContain("index.html");
  await press("Edit #1");
  expect((await find("list", "Other places of #1").innerText()).split(/\s+/)).toEqual([
    "<button>",
    "index.html:2",
    "<Page>",
    "a.html:1",
  ]);

  write("a.html", "<new />\n<new />\n<x />\n<y />\n");
  await find("button", "a.html:4").waitFor();
  await find("button", "a.html:3").waitFor();
});

test("Send waits for a mark that is on its way, and the page can add to the prompt only as the panel loads", async () => {
  const { client, post, mark, find, expectStatus } = await open({ scripts: { claude: [] } });
  await find("combobox", "Agent").selectOption("claude");
  await post({ type: "marking", count: 1 });
  await post({ type: "typed", text: "Big\u200b\u{e0041}ger\n\nplease" });
  await post({ type: "typed", text: "and more" });
  await expect.poll(() => find("textbox", "Prompt").inputValue()).toBe("Bigger please");
  await find("textbox", "Prompt").press("ArrowRight");
  await find("textbox", "Prompt").press("Enter");
  await expect.poll(() => find("button", "Send").isDisabled()).toBe(true);
  await mark();
  await post({ type: "marking", count: 0 });
  await expectStatus("Ready");
  expect(await client.getBundle((await client.listRuns()).runs[0].runId)).toMatchObject({
    prompt: "Bigger please",
    elements: [{ id: 1 }],
  });
});
