import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FakeModel } from "../../src/support/fake-model.js";
import { cliEnvironment, REAL_CLIS } from "../../src/support/real-clis.js";
import { controlsOf, usePanels } from "./helpers.js";

const open = usePanels();

async function openWithClis() {
  const model = await FakeModel.start();
  onTestFinished(() => model.close());
  return { model, ...(await open({ env: cliEnvironment(process.env.TEST_SCRATCH, model.url) })) };
}

test.each([
  ["claude", /haiku/i],
  ["codex", /^gpt-(?!5\.5$)/i],
])("%s offers its own models before its first run, and uses the chosen one", async (agent, name) => {
  const { model, client, page, find, ask, expectStatus } = await openWithClis();
  await find("combobox", "Agent").selectOption(agent);
  await find("textbox", "Prompt").fill("H");
  const models = find("combobox", "Model");
  const labels = await models.waitFor().then(() => models.getByRole("option").allInnerTexts());
  expect(labels.filter((label) => /^default/i.test(label))).toHaveLength(1);
  const [id] = await models.selectOption({ label: labels.find((label) => name.test(label)) });

  if (agent === "claude")
    await find("main").getByText("Claude Code uses the API key from ANTHROPIC_API_KEY").waitFor();

  await page.reload();
  await expect.poll(() => models.inputValue()).toBe(id);
  await ask("Hello");
  await expectStatus("Ready");
  expect(model.requests.map((request) => request.model)).toEqual([expect.stringContaining(id)]);
  expect((await client.listRuns()).runs).toMatchObject([{ agentId: agent }]);
});

test("a question with several answers gives the agent each of them", async () => {
  const { model, find, press, ask, expectStatus, expectAccessible } = await openWithClis();
  const options = ["Header", "Footer", "Sidebar"].map((label) => ({ label, description: "A part" }));
  const questions = [
    { question: "Which parts?", header: "Parts", multiSelect: true, options },
    { question: "Which first?", header: "Order", multiSelect: false, options },
  ];
  model.script({ tool: "AskUserQuestion", input: { questions } });
  await ask("Restyle it", "claude");
  await find("checkbox", "Header A part").check();
  await find("checkbox", "Sidebar A part").check();
  await find("textbox", "Your own answer").first().fill("The menu");
  await expectAccessible();
  await press("Answer");
  await expect
    .poll(() => find("radio", "Header A part").evaluate((radio) => radio.matches(":focus")))
    .toBe(true);
  await find("radio", "Footer A part").check();
  await press("Answer");
  await expectStatus("Ready");
  expect(model.lastRequest).toMatch(/Which parts\?\W+Header, Sidebar, The menu\W+Which first\?\W+Footer/);
});

test("a child agent's request shows under its parent, says whose it is, and is answered there", async () => {
  const { model, client, daemon, cwd, page } = await openWithClis();
  const { find, press, expectText } = controlsOf(page);
  const mcpServers = { control: { url: `${daemon.url}/mcp/agents` } };
  const child = { cwd, title: "Icon helper", agentType: "claude" };
  model.script(REAL_CLIS.claude.mcp("control", "create_agent", child));
  const parent = await client.createAgent({
    provider: "claude",
    cwd,
    title: "Lead",
    mcpServers,
    initialPrompt: "Go",
  });
  await client.waitForAgentIdle(parent.id);
  const { id } = (await client.listAgents()).find((each) => each.parentAgentId === parent.id);
  model.script(REAL_CLIS.claude.shell("touch by-child.txt"));
  await client.sendMessage(id, "Go");

  await page.goto(daemon.url);
  await find("list", "Agents").getByRole("button", { name: "Lead" }).click();
  await expectText("region", "Permission", "touch by-child.txt");
  await expectText("region", "Permission", "Icon helper");
  await expectText("status", "Agent status", "Needs you");
  await expect.poll(() => page.title()).toBe("● Needs you · ClickSmith");
  await press("Allow");
  await client.waitForAgentIdle(id);
  expect(fs.existsSync(path.join(cwd, "by-child.txt"))).toBe(true);
});
