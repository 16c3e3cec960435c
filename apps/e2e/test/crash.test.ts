import { createRepository } from "@clicksmith/daemon/testing";
import { expect, onTestFinished, test } from "vitest";
import { spawnDaemon } from "../src/support/daemon-process.js";
import { git } from "../src/support/fixture-app.js";
import { useShellAgent } from "../src/support/shell-agent.js";
import { survivesKills } from "./crash-loop.js";

test.each([
  [true, [1, 2, 3, 4, 10]],
  [false, [5, 6, 7]],
])(
  "on Linux, a daemon that is killed in the loop loses nothing (bubblewrap: %s)",
  async (confined, seeds) => {
    const found = await survivesKills(seeds, { confined });
    expect(Object.values(found).reduce((sum, count) => sum + count)).toBe(seeds.length);
  },
);

test.each([
  [true, [2, 6]],
  [false, [3, 4]],
])("on Linux, a daemon that gets SIGTERM loses nothing (bubblewrap: %s)", async (confined, seeds) => {
  const found = await survivesKills(seeds, { confined, signal: "SIGTERM" });
  expect(Object.values(found).reduce((sum, count) => sum + count)).toBe(seeds.length);
});

test.each(["worktree", "inplace"])(
  "Ctrl-C while the patch is taken fails no turn (%s)",
  async (isolation) => {
    const files = { ".gitattributes": "*.new filter=interrupt\n" };
    const { root } = await createRepository({ files, tmpDir: process.env.TEST_SCRATCH });
    useShellAgent(root);
    const first = await spawnDaemon(root);
    onTestFinished(first.stop);
    // As a terminal does, it signals the daemon's whole group.
    const interrupt = `mkdir .git/once && kill -s INT -- -${first.pid}; cat`;
    git(root, "config", "filter.interrupt.clean", interrupt);
    const { runId } = await first.client.run({ prompt: "echo work > a.new", execution: { isolation } });
    await first.exited;

    const second = await spawnDaemon(root);
    onTestFinished(second.stop);
    expect(await second.client.getRun(runId)).toMatchObject({
      status: "plan-ready",
      files: [{ path: "a.new" }],
    });
  },
);
