import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const edit = (content) => ({ write: "index.html", content });

test("a mark's fields make a direct edit, which is committed and reverted by keyboard alone", async () => {
  const { page, mark, find, tabTo, git, read, heard, expectText, expectStatus, expectAccessible } =
    await open({
      scripts: { claude: [] },
    });
  const typeOver = async (name, text) => {
    await tabTo(page.keyboard, "textbox", name);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type(text);
  };
  const activate = (name) => tabTo(page.keyboard, "button", name).then(() => page.keyboard.press("Enter"));

  await find("button", "Start picking").waitFor();
  await expectAccessible();
  await mark();
  await activate("Edit #1");
  await typeOver("Text of #1", "Start free trial");
  await typeOver("Classes of #1", "button primary");
  expect(await find("textbox", "Prompt").inputValue()).toBe("text #1 Start free trial\nclass #1 +primary");
  await expectAccessible();
  await page.keyboard.press("Enter");

  await expectStatus("Ready");
  await expectText("region", "Changes", "Start free trial");
  expect(await heard("status")).toMatchObject({ status: "ready" });
  expect(git("status", "--porcelain")).toBe("");
  await expectAccessible();
  await typeOver("Commit message", "Invite a trial");
  await activate("Apply");
  await expectStatus("Applied");
  expect(git("log", "-1", "--format=%s")).toBe("Invite a trial");
  expect(read("index.html")).toContain('<button class="button primary">Start free trial</button>');

  await activate("Revert");
  await expectStatus("Reverted");
  expect(read("index.html")).toContain("Get started");
  await page.keyboard.press("Escape");
  await expect.poll(() => heard("open")).toEqual({ type: "open", open: false });
});

test("a text that was cut when it was marked has no field, since an edit would drop its end", async () => {
  const { mark, find, press, heard } = await open({ scripts: { claude: [] } });
  await mark({ el: { tag: "p", text: "word ".repeat(200) } });
  await press("Edit #1");
  await find("textbox", "Classes of #1").waitFor();
  expect(await find("textbox", "Text of #1").count()).toBe(0);
  await expect.poll(() => heard("highlight")).toEqual({ type: "highlight", id: 1, scroll: true });
});

test("a dirty tree is one click, and the choices are remembered", async () => {
  const { page, client, mark, find, press, ask, git, write, expectText, expectStatus, expectAccessible } =
    await open();
  write("notes.txt", "mine\n");
  await mark();
  await find("combobox", "Agent").selectOption("direct");
  await find("textbox", "Text of #1").fill("Buy");
  await press("Send");
  await expectText("alert", undefined, "notes.txt");
  await expectAccessible();
  await press("Include my uncommitted changes");
  await expectStatus("Ready");
  expect(await find("combobox", "Apply as").inputValue()).toBe("files");
  await find("combobox", "Apply as").selectOption("commit");
  await press("Discard");
  await expectStatus("Discarded");

  await page.reload();
  await press("New request");
  await mark();
  await find("list", "Marks").waitFor();
  await ask("text #1 Again");
  await expectStatus("Ready");
  expect((await client.listRuns()).runs[0]).toMatchObject({ agentId: "direct", includeUncommitted: true });
  expect(await find("combobox", "Apply as").inputValue()).toBe("commit");
  await find("combobox", "Apply as").selectOption("files");
  await press("Apply");
  await expectStatus("Applied");
  expect(git("status", "--porcelain")).toBe("M index.html\n?? notes.txt");
});

test("permissions and questions are answered, a turn is stopped, and the title calls the user", async () => {
  const claude = [
    { when: "forever", steps: [{ say: "Thinking hard" }, { hang: true }] },
    { todo: ["Look", "Change"] },
    { shell: "echo allowed > allowed.txt" },
    { shell: "echo denied > denied.txt" },
    { ask: "Which colour?", options: ["Teal", "Plum"] },
    { say: "You chose **{result}**." },
  ];
  const { panel, find, press, ask, heard, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude },
  });
  await ask("Go on", "claude");
  await expectText("region", "Permission", "echo allowed > allowed.txt");
  await expectStatus("Needs you");
  expect(await heard("status")).toEqual({ type: "status", status: "waiting", title: "● Needs you" });
  await expectText("list", "To-dos", "Change");
  await expectAccessible();
  await press("Allow");
  await expectText("region", "Permission", "echo denied");
  // The second half of a double click must not allow the next request.
  await find("button", "Allow").evaluate((button) =>
    button.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true })),
  );
  await press("Deny");
  await find("radio", "Plum").check();
  await expectAccessible();
  await press("Answer");

  await expectStatus("Ready");
  await expectText("region", "Plan", "You chose Plum.");
  await expectText("region", "Changes", "allowed.txt");
  expect(await find("region", "Changes").innerText()).not.toContain("denied.txt");
  expect(await heard("status")).toMatchObject({ title: "✓ Ready" });
  await panel.getByText("Go on").click();
  await expect.poll(() => heard("status")).toEqual({ type: "status", status: "ready" });

  await ask("Now take forever");
  await expectText("log", "Activity", "Thinking hard");
  await press("Stop");
  await expectStatus("Canceled");
});

test("a failed check goes back as a quote, and an earlier turn is the one applied", async () => {
  const config = JSON.stringify({
    checks: { lint: "grep -q Second *.html || { echo no-first-drafts: *.html; exit 1; }" },
  });
  const claude = [
    { when: "no-first-drafts", steps: [edit("Second\n")] },
    edit("First\n"),
    { write: "package.json", content: "{}\n" },
  ];
  const { client, find, press, ask, read, write, panel, expectText, expectStatus, expectAccessible } =
    await open({
      scripts: { claude },
    });
  write(".clicksmith/agents.config.json", config);
  write(".git/info/exclude", ".clicksmith\n");
  await ask("Draft it", "claude");
  await expectStatus("Ready");
  await client.giveConsent({ runId: (await client.listRuns()).runs[0].runId });
  await expectText("region", "Checks", "no-first-drafts: index.html");
  await expectAccessible();
  await press("Send to agent");
  await expectText("region", "Changes", "Second");
  await expectText("region", "Checks", "passed");

  await find("combobox", "Turn").selectOption("1");
  await expectText("region", "Changes", "First");
  await press("Apply");
  await expectStatus("Applied");
  expect(read("index.html")).toBe("First\n");
  await panel.getByText("npm install").waitFor();
});

test("a refused Apply changes nothing and offers its ways out", async () => {
  const claude = [{ when: "Resolve the conflicts", steps: [edit("Both\n")] }, edit("Theirs\n")];
  const { press, ask, git, read, write, expectText, expectStatus } = await open({ scripts: { claude } });
  await ask("Rewrite it", "claude");
  await expectStatus("Ready");
  write("index.html", "Mine\n");
  git("commit", "-qam", "Edit meanwhile");
  await press("Apply");
  await expectText("alert", undefined, "index.html");
  expect(read("index.html")).toBe("Mine\n");
  await press("Send to agent");
  await expectText("region", "Changes", "Both");

  fs.mkdirSync(path.join(git("rev-parse", "--absolute-git-dir"), "hooks"), { recursive: true });
  write(".git/hooks/pre-commit", "#!/bin/sh\necho the hook says no\nexit 1\n", 0o755);
  await press("Apply");
  await expectText("alert", undefined, "the hook says no");
  await press("Skip the hooks");
  await expectStatus("Applied");
  expect(read("index.html")).toBe("Both\n");
});

test("marks, the draft and its image outlive a reload and a stopped daemon", async () => {
  const { page, panel, client, daemon, mark, find, press, expectText, expectStatus } = await open({
    scripts: { claude: [{ say: "Done" }] },
  });
  await mark({ instance: { index: 0, count: 3 }, owners: [{ file: "index.html", line: 1 }] });
  await mark({ el: { tag: "p", text: "Not this one" } });
  await press("Remove #2");
  await press("Edit #1");
  await find("radio", "All 3").click();
  await expect
    .poll(async () => (await client.listSessions()).sessions[0].elements[0].scope)
    .toBe("component");
  await find("combobox", "Agent").selectOption("claude");
  await find("textbox", "Prompt").fill("Enlarge");
  await press("#1");
  await find("textbox", "Prompt").evaluate((field, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "a.png", { type: "image/png" }),
    );
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, PIXEL);
  await find("img", "Attachment 1").waitFor();

  await daemon.close();
  await panel.getByText("ClickSmith has stopped").waitFor();
  await mark({ el: { tag: "h1", text: "Made meanwhile" } });
  await panel.getByText("Saving 1 mark").waitFor();
  await page.goto("about:blank");
  await daemon.restart();
  await page.goBack();

  await expectText("list", "Marks", "Made meanwhile");
  expect(await find("textbox", "Prompt").inputValue()).toBe("Enlarge #1 ");
  await find("img", "Attachment 1").waitFor();
  const submitted = page.waitForRequest("**/submit");
  await press("Send");
  expect((await submitted).postDataJSON()).toMatchObject({
    elementIds: [1, 3],
    images: [{ data: PIXEL, mimeType: "image/png" }],
  });
  await expectStatus("Ready");
  const { elements } = await client.getBundle((await client.listRuns()).runs[0].runId);
  expect(elements.map(({ id, scope }) => [id, scope])).toEqual([
    [1, "component"],
    [3, "instance"],
  ]);
});

test("a stream outlives a reload and a restart, with no gap and no repeat", async () => {
  const claude = [
    { when: "Again", steps: [{ say: "Second answer" }] },
    { say: "First " },
    { say: "answer" },
    { hang: true },
  ];
  const { page, daemon, find, press, ask, expectText, expectStatus } = await open({ scripts: { claude } });
  await ask("Begin", "claude");
  await expectText("log", "Activity", "First answer");
  await page.reload();
  await expectText("log", "Activity", "First answer");
  await daemon.restart();
  await expectStatus("Interrupted");
  await ask("Again");
  await expectStatus("Ready");
  await press("Activity");
  await expectText("log", "Activity", "Second answer");
  expect((await find("log", "Activity").innerText()).match(/\w+ answer/g)).toEqual([
    "First answer",
    "Second answer",
  ]);
});

test("the chosen agent is made ready while the user types, and a failed turn can be tried again", async () => {
  const codex = [{ shell: "true" }, { fail: "The model is overloaded" }];
  const { page, find, press, ask, expectText, expectStatus } = await open({ scripts: { claude: [], codex } });
  const prepared = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/prepare") && prepared.push(request.postDataJSON().execution),
  );
  await find("combobox", "Agent").selectOption("claude");
  await find("textbox", "Prompt").pressSequentially("Hello");
  await expect.poll(() => prepared).toMatchObject([{ agentId: "claude" }]);
  await find("combobox", "Agent").selectOption("codex");
  await expect.poll(() => prepared[1]).toEqual({ agentId: "codex", includeUncommitted: false });

  await ask("Hello");
  await find("combobox", "Allow for").selectOption("agent");
  await press("Allow");
  await expectStatus("Failed");
  await expectText("alert", undefined, "The model is overloaded");
  await press("Try again");
  await expect.poll(() => find("combobox", "Turn").inputValue()).toBe("2");
});
