import { expect, test } from "vitest";
import { controlsOf, usePanels } from "./helpers.js";

const open = usePanels();

test("the dashboard lists runs and agents, and talks to an agent that it resumes", async () => {
  const claude = [{ when: "second", steps: [{ say: "Welcome back" }] }, { say: "Hello there" }];
  const { page, client, daemon, cwd, expectAccessible } = await open({ scripts: { claude } });
  const { find, press, ask, expectText, expectStatus } = controlsOf(page);
  const agent = await client.createAgent({
    provider: "claude",
    cwd,
    title: "Tidy up",
    initialPrompt: "first",
  });
  await client.waitForAgentIdle(agent.id);
  await client.deleteAgent(agent.id);
  await page.goto(daemon.url);

  await ask("Say hello", "claude");
  await expectStatus("Ready");
  await expect.poll(() => page.title()).toBe("✓ Ready · ClickSmith");
  await expectText("list", "Runs", "Say hello");
  await press("Discard");
  await expectStatus("Discarded");
  await page.reload();

  await find("list", "Agents").getByRole("button").click();
  await expectText("log", "Activity", "Hello there");
  await press("Resume");
  await find("combobox", "Mode").selectOption("plan");
  await ask("second");
  await expectText("log", "Activity", "Welcome back");
  expect(await client.getAgent(agent.id)).toMatchObject({ currentModeId: "plan" });
  await expectAccessible();
});

test("a long timeline opens at its end, and gives its start when asked", async () => {
  const claude = [{ tool: "First step" }, { flood: 1500 }, { tool: "Last step" }];
  const { page, client, daemon, cwd } = await open({ scripts: { claude } });
  const { find, press, expectText } = controlsOf(page);
  const agent = await client.createAgent({ provider: "claude", cwd, initialPrompt: "Go" });
  await client.waitForAgentIdle(agent.id);
  await page.goto(daemon.url);
  await find("list", "Agents").getByRole("button").click();
  await expectText("log", "Activity", "Last step");
  expect(await find("log", "Activity").innerText()).not.toContain("First step");

  await press("Show earlier");
  await expectText("log", "Activity", "First step");
  expect((await find("log", "Activity").innerText()).match(/word/g)).toHaveLength(1500);
  expect(await find("button", "Show earlier").count()).toBe(0);
});
