import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answerAll, createCliContext } from "../../src/support/cli-context.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";
import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { runs } from "./suites/runs.js";

conformance("gemini");
accounts("gemini");
runs("gemini");

test("outside a run, autoEdit asks about its settings alone, also in a later process", async () => {
  const { client, daemon, model, cwd, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  const { id } = await client.createAgent({ provider: "gemini", cwd });
  const asksAbout = async (...files: string[]) => {
    model.script(...files.map((file) => REAL_CLIS.gemini.write(file, "{}\n")));
    await client.sendMessage(id, "Write");
    return (await answerAll(client, id, { behavior: "deny" })).flatMap(({ input }) => input.paths);
  };
  const settings = path.join(cwd, ".gemini/settings.json");
  await client.setAgentMode(id, "autoEdit");
  expect(await asksAbout("a.json", settings)).toEqual([settings]);
  await daemon.restart();
  expect(await asksAbout("b.json", settings)).toEqual([settings]);
  expect((await client.listAgents())[0].currentModeId).toBe("autoEdit");
  await client.setAgentMode(id, "default");
  expect(await asksAbout("c.json")).toEqual([path.join(cwd, "c.json")]);
  expect(fs.readdirSync(cwd).filter((name) => /^(.\.json|\.gemini)$/.test(name))).toEqual([
    "a.json",
    "b.json",
  ]);
});
