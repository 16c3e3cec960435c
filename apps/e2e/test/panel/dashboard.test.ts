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
