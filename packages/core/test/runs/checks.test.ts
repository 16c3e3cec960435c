import fs from "node:fs";
import path from "node:path";
import type { CheckResult } from "@clicksmith/protocol";
import { expect, test } from "vitest";
import { Launcher } from "../../src/process/launcher.js";
import { OUTPUT_CHARS } from "../../src/process/run-to-end.js";
import { runChecks } from "../../src/runs/checks.js";
import { createLogger } from "../../src/util/log.js";
import { testConfig } from "../helpers/config.js";
import { scratchRepo } from "../helpers/scratch.js";

function start(checks: string[] | Record<string, string>, root = scratchRepo()) {
  const launcher = new Launcher(testConfig(scratchRepo(), { bubblewrap: false }), createLogger("error"));
  const abort = new AbortController();
  const reports: CheckResult[] = [];
  const sandbox = { policy: { root }, provision: async () => {} };
  const report = (result: CheckResult) => reports.push(result);
  const done = runChecks(launcher, {
    sandbox,
    turn: 2,
    checks,
    signal: abort.signal,
    report,
    explain: async () => "",
  });
  return { root, abort, reports, done };
}

test("each check is reported as it starts and ends, and a failure stops none of the rest", async () => {
  const { reports, done } = start({
    types: "printf '\\033[31mwrong\\033[0m' >&2; exit 2",
    tests: "cat a.txt",
  });
  await done;
  expect(reports).toEqual([
    { name: "types", turn: 2, status: "running" },
    { name: "types", turn: 2, status: "failed", output: "wrong" },
    { name: "tests", turn: 2, status: "running" },
    { name: "tests", turn: 2, status: "passed", output: "one" },
  ]);
});

test("a list's commands are their own names, and only the end of a flood is kept", async () => {
  const flood = "yes é | head -n 3000000; echo verdict";
  const { reports, done } = start([flood]);
  await done;
  expect(reports[1]).toMatchObject({ name: flood, output: expect.stringMatching(/^[é\n]+verdict$/) });
  expect(reports[1].output.length).toBeLessThanOrEqual(OUTPUT_CHARS);
});

test("an abort ends the running check before it settles, and starts no other", async () => {
  const { root, abort, reports, done } = start([
    "echo $$ > pid.tmp; mv pid.tmp pid; exec sleep 600",
    "touch next",
  ]);
  await expect.poll(() => fs.existsSync(path.join(root, "pid"))).toBe(true);
  abort.abort();
  await done;
  expect(reports.map(({ status }) => status)).toEqual(["running", "canceled"]);
  expect(() => process.kill(Number(fs.readFileSync(path.join(root, "pid"), "utf8")), 0)).toThrow("ESRCH");
  expect(fs.existsSync(path.join(root, "next"))).toBe(false);
});

test("a check that cannot start fails with the cause", async () => {
  const { reports, done } = start(["true"], path.join(scratchRepo(), "missing"));
  await done;
  expect(reports[1]).toMatchObject({ status: "failed", output: expect.stringContaining("missing") });
});
