import { LIMITS } from "@clicksmith/protocol";
import { CLI_BIN } from "../../support/cli.js";
import { callTool, connectMcp } from "../../support/mcp-stdio.js";
import { timeNode } from "../bare-node.js";
import { faster, interleave, median, ms, percentile, type Row, time, within } from "../measure.js";
import { type Bench, ITEMS, markOf } from "./project.js";
import { Stopwatch } from "./stopwatch.js";

const SMALL_REQUEST_MS = 20;

/** A full session, beside one a tenth of its size. */
export async function* manyMarksRows({ client, cwd }: Bench, rounds: number): AsyncIterable<Row> {
  const mcp = await connectMcp(cwd);
  const [small, full] = [new Stopwatch(), new Stopwatch()];
  for (let round = 0; round < rounds; round++) {
    for (const [size, stopwatch] of [
      [ITEMS / 10, small],
      [ITEMS, full],
    ] as const) {
      for (let line = 1; line < size; line++) await client.capture(markOf(line));
      const { sessionId } = await stopwatch.time("the last capture", () => client.capture(markOf(size)));
      await stopwatch.time("getSession", () => client.getSession(sessionId));
      await stopwatch.time("MCP's list_elements", () => callTool(mcp, "list_elements", { sessionId }));
      const { runId } = await stopwatch.time("submit until plan-ready", async () =>
        client.waitForRun((await client.submit({ sessionId, prompt: "Go" })).runId),
      );
      await client.discard(runId);
    }
  }
  await mcp.close();
  for (const [what, ours] of full.medians())
    yield within(
      `${ITEMS} marks: ${what}`,
      ours,
      [`${ITEMS / 10} marks`, small.medians().get(what) as number],
      10,
    );
}

export async function* manyRunsRows({ client }: Bench, rounds: number): AsyncIterable<Row> {
  const runs = Array.from({ length: LIMITS.workingRuns });
  const runOnce = async (): Promise<string> => {
    const { runId, status, error } = await client.waitForRun((await client.run({ prompt: "Go" })).runId);
    if (status !== "plan-ready") throw new Error(`A run is ${status}: ${error}`);
    return runId;
  };
  const timed = (work: (ids: string[]) => Promise<unknown>) => async (): Promise<number> => {
    const ids: string[] = [];
    const took = await time(() => work(ids));
    for (const runId of ids) await client.discard(runId);
    return took;
  };
  const { together, inTurn } = await interleave(rounds, {
    together: timed((ids) => Promise.all(runs.map(async () => ids.push(await runOnce())))),
    inTurn: timed(async (ids) => {
      for (const _ of runs) ids.push(await runOnce());
    }),
  });
  yield faster(`${runs.length} runs at once, until the last is ready`, together, [
    "one after another",
    inTurn,
  ]);
}

/** The reader of the flood is another process, so that this one times only the daemon. */
export async function* underLoadRows({ client, cwd }: Bench): AsyncIterable<Row> {
  const quiet: number[] = [];
  while (quiet.length < 200) quiet.push(await time(() => client.health()));

  const { runId } = await client.run({ prompt: "Go", execution: { agentId: "loud" } });
  await client.close();
  const reader = timeNode([CLI_BIN, "logs", "-f", runId], cwd);
  const loaded: number[] = [];
  for (let status = "pending"; status === "pending" || status === "running"; ) {
    loaded.push(await time(async () => ({ status } = await client.getRun(runId))));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await reader;
  await client.connect();

  for (const [name, share] of [
    ["median", 0.5],
    ["99th percentile", 0.99],
  ] as const) {
    const ours = percentile(loaded, share);
    yield {
      what: `A small request while a run streams 200 MB, ${name} of ${loaded.length}`,
      ours: ms(ours),
      baseline: `${ms(median(quiet))}, idle`,
      target: `≤ ${SMALL_REQUEST_MS} ms`,
      met: ours <= SMALL_REQUEST_MS,
    };
  }
}
