import v8 from "node:v8";
import vm from "node:vm";
import { expect, test } from "vitest";
import { APP, bareDaemon, markAt } from "./helpers/bare-daemon.js";

const RUNS = 12;
const PROMPT_CHARS = 900_000;

function liveBytes(): number {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc")();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

test("finished runs leave memory, with their prompts, marks and output", async () => {
  const providers = [
    { id: "sh", command: "sh", args: ["-c", "echo $CLICKSMITH_RUN_ID > a.txt; seq 100000"] },
  ];
  const { ok, settled } = await bareDaemon({ providers });
  const finishRuns = async (count: number) => {
    for (let each = 0; each < count; each++) {
      const screenshot = `data:image/png;base64,${"A".repeat(400_000)}`;
      const { sessionId } = await ok("POST /capture", {
        app: APP,
        element: markAt("a.txt", 1, { screenshot }),
      });
      const prompt = "x".repeat(PROMPT_CHARS);
      const { runId } = await ok("POST /submit", { sessionId, prompt, execution: { agentId: "sh" } });
      await settled(runId);
      await ok(`POST /${each % 2 ? "apply" : "discard"}/${runId}`);
    }
  };
  await finishRuns(4);
  const before = liveBytes();
  await finishRuns(RUNS);
  await expect.poll(() => liveBytes() - before).toBeLessThan((RUNS * PROMPT_CHARS) / 4);
});
