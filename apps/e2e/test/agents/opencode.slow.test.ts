import fs from "node:fs";
import path from "node:path";
import { checkLogin, readSettings } from "@clicksmith/daemon";

import { expect, onTestFinished, test } from "vitest";
import { createCliContext } from "../../src/support/cli-context.js";
import { accounts } from "./suites/accounts.js";
import { conformance } from "./suites/conformance.js";
import { descendants } from "./suites/processes.js";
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

test("an OpenCode that has never been started says how to set it up for a jail", async () => {
  const { client, daemon, env, cleanup } = await createCliContext();
  onTestFinished(cleanup);
  fs.rmSync(path.join(env.HOME, ".config/opencode/.gitignore"));
  const run = async () =>
    client.waitForRun((await client.run({ prompt: "Look", execution: { agentId: "opencode" } })).runId);
  expect((await run()).error).toContain("run `clicksmith doctor` once");
  await checkLogin((await readSettings(daemon.config)).providers.pick("opencode"), daemon.config);
  expect(await run()).toMatchObject({ status: "plan-ready" });
});
