// A `direct` run with no mark before it and no bubblewrap, in a project with a large `node_modules`.
import { execFileSync } from "node:child_process";
import { createRepository } from "@clicksmith/daemon/testing";
import { spawnDaemon } from "../../support/daemon-process.js";
import { addDependencies } from "../loop/repository.js";
import { faster, interleave, type Suite, time } from "../measure.js";

const ROUNDS = 5;
const DEPENDENCIES = 36_000;
const TARGET_MS = 500;
const REQUEST = {
  prompt: "text #1 Buy now",
  elements: [{ locator: { kind: "source" as const, file: "index.html", line: 1 }, el: { tag: "button" } }],
  execution: { agentId: "direct" },
};

const suite: Suite = async function* (scratch) {
  const { ours, copy } = await interleave(ROUNDS, {
    ours: async () => firstRun(await newProject(scratch)),
    copy: async () => {
      const cwd = await newProject(scratch);
      return time(() => execFileSync("cp", ["-R", "node_modules", "copy"], { cwd }));
    },
  });
  const row = faster("Submit until plan-ready, 36,000 files in node_modules", ours, ["cp -R of them", copy]);
  yield { ...row, target: `≤ ${TARGET_MS} ms`, met: ours <= TARGET_MS };
};
export default suite;

/** On a new daemon, with no checkout to reuse. */
async function firstRun(root: string): Promise<number> {
  const { client, stop } = await spawnDaemon(root, { CLICKSMITH_BUBBLEWRAP: "0" });
  try {
    let runId = "";
    const elapsed = await time(async () => {
      ({ runId } = await client.run(REQUEST));
      const { status, error } = await client.waitForRun(runId);
      if (status !== "plan-ready") throw new Error(error);
    });
    await client.discard(runId);
    return elapsed;
  } finally {
    await stop();
  }
}

async function newProject(tmpDir: string): Promise<string> {
  const files = { "package.json": "{}", "index.html": "<button>Buy</button>\n" };
  const { root } = await createRepository({ files, tmpDir });
  addDependencies(root, DEPENDENCIES);
  return root;
}
