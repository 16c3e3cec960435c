import { execFileSync } from "node:child_process";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import { expect, test } from "vitest";
import { scratch } from "../cli/helpers.js";
import { usePanels } from "./helpers.js";

const open = usePanels();

test("the panel gives a line that starts the agent's own program in the sandbox, while there is one", async () => {
  const [scripted] = scriptedProviders({ mine: [{ write: "new.txt", content: "" }] }, scratch("scripts"));
  const resumeArgs = ["-p", "process.cwd() + ' ' + process.argv[1]", "it's {sessionId}"];
  const { client, panel, find, press, ask, expectStatus, expectAccessible } = await open({
    providers: [{ ...scripted, label: "Mine", resumeArgs }],
  });
  await ask("Add a file", "mine");
  await expectStatus("Ready");
  await press("Continue in Mine");
  const line = await panel.locator(".command code").innerText();
  await expectAccessible();

  const [{ sandbox }] = (await client.listRuns()).runs;
  const [folder, session] = execFileSync("sh", ["-c", line], { encoding: "utf8" }).split(" it's ");
  expect(folder).toBe(sandbox.path);
  expect(session).toMatch(/^[\w-]+\n$/);
  await expect.poll(() => client.listAgents()).toEqual([]);

  await ask("Once more");
  await expect.poll(async () => (await client.listRuns()).runs[0].turns).toHaveLength(2);
  await press("Apply");
  await expectStatus("Applied");
  await expect.poll(() => find("button", "Continue in Mine").count()).toBe(0);
});
