import { LIMITS } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();

test("all 500 marks are listed and sent, and the next is refused", async () => {
  const { page, mark, find, ask, expectText } = await open({ scripts: { claude: [] } });
  for (let index = 0; index <= LIMITS.marksPerSession; index++) {
    await mark({ el: { tag: "p", text: `Item ${index}` } });
  }
  await expectText("alert", undefined, "500");
  await expect.poll(() => find("list", "Marks").locator("> li").count()).toBe(500);
  const submitted = page.waitForRequest("**/submit");
  await ask("Change them all", "claude");
  expect((await submitted).postDataJSON().elementIds).toHaveLength(500);
});

test("100,000 events and 5,000 files are drawn a page at a time", async () => {
  const claude = [
    { flood: 50_000, tools: true, text: "Read" },
    { flood: 50_000 },
    { tool: "Last step" },
    { shell: "mkdir many && cd many && seq 5000 | split -l 1 -a 4 -d - file" },
  ];
  const { page, panel, find, press, ask, expectText, expectStatus } = await open({ scripts: { claude } });
  await ask("Do a lot", "claude");
  await find("button", "Allow").click({ timeout: 100_000 });
  await expectStatus("Ready");
  await page.reload();
  await expectText("region", "Changes", "5,000 files changed");
  await press("Activity");
  await expectText("log", "Activity", "Last step");
  expect(await panel.locator("*").count()).toBeLessThan(2000);

  await find("searchbox", "Filter files").fill("file4999");
  await expectText("region", "Changes", "New file");
  expect(await find("region", "Changes").getByRole("insertion").innerText()).toBe("5000");
});
