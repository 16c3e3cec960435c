import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { descendants } from "../../../../packages/core/test/helpers/processes.js";
import { createCliContext } from "../../src/support/cli-context.js";
import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { runs } from "./suites/runs.js";

conformance("opencode");
accounts("opencode");
runs("opencode");

test("OpenCode's HTTP port is closed to anyone without its password", async () => {
  const { client, cwd, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  await client.createAgent({ provider: "opencode", cwd });
  const port = descendants().flatMap(({ args }) => /--port=(\d+)/.exec(args)?.[1] ?? [])[0];
  const status = async (password?: string) => {
    const headers = password ? { authorization: `Basic ${btoa(`opencode:${password}`)}` } : undefined;
    return (await fetch(`http://127.0.0.1:${port}/session`, { headers })).status;
  };
  expect([await status(), await status("{secret}")]).toEqual([401, 401]);
});

test("on Linux, an OpenCode that has never been started works confined, and one process of it is left", async () => {
  const { client, env, model, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  expect(fs.readdirSync(path.join(env.HOME, ".config/opencode"))).toEqual(["opencode.json"]);
  const { runId } = await client.run({ prompt: "Look", execution: { agentId: "opencode" } });
  expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready", confinement: "bubblewrap" });
  expect(model.calls).toBe(1);
  expect(new Set(descendants().flatMap(({ args }) => /--port=\d+/.exec(args) ?? [])).size).toBe(1);
});
