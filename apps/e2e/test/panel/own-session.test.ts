import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();

test("a request is copied as a prompt, or sent to a session that waits, and starts no run", async () => {
  const { client, page, mark, find, press, expectText, expectAccessible } = await open();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await mark();
  await find("textbox", "Prompt").fill("Make it teal");
  await press("Copy as prompt");
  await expectText("status", "Your session", "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Make it teal[^]*# Marks/);
  expect(await find("button", "Send to my session").count()).toBe(0);

  const waiting = client.waitForRequest();
  await find("button", "Send to my session").waitFor();
  await expectAccessible();
  await press("Send to my session");
  expect((await waiting).request.text).toContain("Make it teal");
  await find("button", "Remove #1").waitFor({ state: "detached" });
  expect((await client.listRuns()).runs).toEqual([]);
});

test("Apply makes a new branch with a suggested name, and shows how to publish it", async () => {
  const claude = [{ write: "new.txt", content: "new\n" }, { say: "Commit message: feat: Add a page" }];
  const { find, press, ask, git, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude },
  });
  git("branch", "feat/add-a-page");
  await ask("Add it", "claude");
  await expectStatus("Ready");
  await find("combobox", "Apply as").selectOption("branch");
  expect(await find("textbox", "Branch").inputValue()).toBe("feat/add-a-page");
  await expectAccessible();
  await press("Apply");
  await expectText("alert", undefined, "There is already a branch feat/add-a-page");
  await find("textbox", "Branch").fill("feat/page");
  await press("Apply");
  await find("button", "Copy git push -u origin feat/page").waitFor();
  expect([git("branch", "--show-current"), git("diff", "--name-only", "main")]).toEqual([
    "feat/page",
    "new.txt",
  ]);
});
