import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { usePanels } from "./helpers.js";

const open = usePanels();

test("another branch, a changed hook and git's lock are each got past, in the panel's own words", async () => {
  const claude = [{ write: "check.sh", content: "echo ran > ran.txt; git add ran.txt\n" }];
  const { cwd, find, press, ask, git, write, expectText, expectStatus } = await open({
    scripts: { claude },
    files: { "check.sh": "" },
    bubblewrap: false,
  });
  fs.mkdirSync(path.join(cwd, ".git/hooks"), { recursive: true });
  write(".git/hooks/pre-commit", "#!/bin/sh\nsh ./check.sh\n", 0o755);
  await ask("Change the check", "claude");
  await expectStatus("Ready");
  git("switch", "-qc", "other");

  await press("Apply");
  await expectText("alert", undefined, "Switch back, or choose “Use the current branch”.");
  await press("Use the current branch");
  await expectText("alert", undefined, "choose “Run the hooks” to run them or “Skip the hooks” to");
  await find("button", "Skip the hooks").waitFor();
  write(".git/index.lock", "");
  await press("Run the hooks");
  await expectText("alert", undefined, "Another git process holds");
  fs.rmSync(path.join(cwd, ".git/index.lock"));
  await press("Try again");
  await expectStatus("Applied");
  expect(git("show", "other:ran.txt")).toBe("ran");
});

test("an unconfined check waits until the user has seen what it would run, and allows it", async () => {
  const claude = [{ write: "check.sh", content: "echo It ran\n" }];
  const { cwd, find, press, ask, write, expectText, expectStatus, expectAccessible } = await open({
    scripts: { claude },
    files: { "check.sh": "" },
    bubblewrap: false,
  });
  fs.mkdirSync(path.join(cwd, ".clicksmith"), { recursive: true });
  write(".clicksmith/agents.config.json", '{ "checks": { "tests": "sh check.sh" } }');
  await ask("Change the check", "claude");
  await expectStatus("Ready");
  await expectText("alert", undefined, "check.sh");
  await expectText("region", "Checks", "held");
  await expectAccessible();
  await press("Allow and preview");
  await expectText("region", "Checks", "passed");
  expect(await find("alert").count()).toBe(0);
});

test("words never go to direct: the draft and its marks wait for an agent", async () => {
  const { client, mark, find, press, ask, expectText, expectStatus } = await open({
    scripts: { claude: [{ say: "It is red." }] },
  });
  const type = async (words) => {
    await find("textbox", "Prompt").fill(words);
    await press("Send");
  };
  await mark();
  await find("list", "Marks").waitFor();
  await ask("text #1 Buy", "direct");
  await expectStatus("Ready");
  await mark();
  await find("list", "Marks").waitFor();
  await type("Make #2 red");
  await find("button").filter({ hasText: /^Ask / }).click();
  await expectText("region", "Plan", "It is red.");
  const { runs } = await client.listRuns();
  expect(runs).toMatchObject([{ agentId: "claude", turns: [{ agentId: "direct" }, { turn: 2 }] }]);
  await expectText("region", "Changes", "Buy");
  expect(await client.getBundle(runs[0].runId)).toMatchObject({
    prompt: "Make #2 red",
    elements: [{ id: 2 }],
  });
});

test("an edit that direct refuses goes to an agent with its mark", async () => {
  const { client, mark, find, press, ask, expectText } = await open({
    scripts: { claude: [{ say: "Reworded." }] },
    files: { "index.html": "<h1>Pricing</h1>\n<button>Get <b>started</b></button>\n" },
  });
  await mark({ el: { tag: "p", text: "Not this one" } });
  await mark();
  await find("button", "Remove #2").waitFor();
  await press("Remove #1");
  await find("button", "Remove #1").waitFor({ state: "detached" });
  await ask("text #2 Buy", "direct");
  await expectText("alert", undefined, "several parts");
  expect(await find("alert").innerText()).toMatch(/^Nothing was changed/);

  await find("button").filter({ hasText: /^Ask / }).click();
  await expectText("region", "Plan", "Reworded.");
  expect((await client.listRuns()).runs).toMatchObject([{ agentId: "claude", turn: 2 }]);
  expect(await client.getBundle((await client.listRuns()).runs[0].runId)).toMatchObject({
    prompt: expect.stringMatching(/\ntext #2 Buy$/),
    elements: [{ id: 2, locator: { file: "index.html", line: 2 } }],
  });
});
