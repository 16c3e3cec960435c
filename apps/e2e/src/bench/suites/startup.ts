import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DaemonClient } from "@clicksmith/client";
import { createRepository } from "@clicksmith/daemon/testing";
import { CLI_BIN, Cli } from "../../support/cli.js";
import { BARE_NODE, plainEnvironment, timeNode } from "../bare-node.js";
import { interleave, type Row, time, within } from "../measure.js";
import { multiplyRun } from "../stored-runs.js";

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const STORED_RUNS = 5000;
const MAX_IDLE_MB = 70;
/** V8 collects garbage once, 8 seconds after a start, or after 16 if it takes the process for busy. */
const SETTLE_MS = 20_000;
const IDLE_MS = 5000;

export default async function* startup(scratch: string): AsyncIterable<Row> {
  const create = async (): Promise<string> =>
    (await createRepository({ tmpDir: scratch, files: { "index.html": "<h1>Hello</h1>\n" } })).root;
  const [empty, full] = [await create(), await create()];
  multiplyRun(full, await withDaemon(full, () => runAndApply(full)), STORED_RUNS);
  const node = (): Promise<number> => timeNode(["-e", "0"], empty);

  for (const [cwd, stored] of [
    [empty, "no runs"],
    [full, "5,000 runs"],
  ] as const) {
    const starts = await interleave(ROUNDS, {
      node,
      health: () => withDaemon(cwd, async ({ answered }) => answered),
      list: () =>
        withDaemon(cwd, async ({ answered, client }) => answered + (await time(() => client.listRuns()))),
    });
    yield within(`Daemon answering, ${stored}`, starts.health, [BARE_NODE, starts.node]);
    yield within(`Daemon answering its first list of runs, ${stored}`, starts.list, [BARE_NODE, starts.node]);

    const warm = await withDaemon(cwd, async ({ client }) => {
      await client.listRuns();
      return interleave(ROUNDS, { node, ls: () => timeNode([CLI_BIN, "ls"], cwd) });
    });
    yield within(`\`clicksmith ls\`, ${stored}`, warm.ls, [BARE_NODE, warm.node], 3);
    yield* await withDaemon(cwd, ({ pid }) => idleRows(pid, stored));
  }

  const times = await interleave(ROUNDS, { node, version: () => timeNode([CLI_BIN, "version"], empty) });
  yield within("`clicksmith version`", times.version, [BARE_NODE, times.node], 1.6);
  yield* await withDaemon(empty, async ({ pid }) => {
    await runAndApply(empty);
    return idleRows(pid, "after a run");
  });
  if (process.platform === "linux") yield await withDaemon(await create(), memoryOverRuns);
}

/** Both readings are taken at rest. */
async function memoryOverRuns({ pid, client }: Started): Promise<Row> {
  const elements = [{ locator: { kind: "source", file: "index.html", line: 1 }, el: { tag: "h1" } } as const];
  const after = async (runs: number): Promise<number> => {
    for (let each = 0; each < runs; each++) {
      const request = { prompt: `text #1 ${runs} ${each}`, elements, execution: { agentId: "direct" } };
      const { runId } = await client.run(request);
      await client.waitForRun(runId);
      await client.apply(runId);
    }
    await sleep(SETTLE_MS);
    return residentMegabytes(pid);
  };
  const [early, late] = [await after(75), await after(225)];
  return {
    what: "Memory after 75 runs in a row, and after 300",
    ours: `${early.toFixed(0)} MB, ${late.toFixed(0)} MB`,
  };
}

function residentMegabytes(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

interface Started {
  pid: number;
  client: DaemonClient;
  /** From the spawn until the answer to `GET /health`. */
  answered: number;
}

async function withDaemon<Value>(cwd: string, work: (daemon: Started) => Promise<Value>): Promise<Value> {
  const begin = performance.now();
  const child = spawn(process.execPath, [CLI_BIN, "daemon", "--port", "0", "--json"], {
    cwd,
    env: plainEnvironment(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  try {
    await Promise.race([once(child.stdout, "data"), exited]);
    const client = await DaemonClient.discover({ cwd });
    return await work({ pid: child.pid as number, client, answered: performance.now() - begin });
  } finally {
    child.kill();
    await exited;
  }
}

async function idleRows(pid: number, when: string): Promise<Row[]> {
  if (process.platform !== "linux") return [{ what: `Idle daemon, ${when}`, ours: "measured on Linux only" }];
  const read = (file: string): string => fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  const cpuMs = (): number =>
    fs
      .readdirSync(`/proc/${pid}/task`)
      .reduce((sum, task) => sum + Number.parseInt(read(`task/${task}/schedstat`), 10) / 1e6, 0);

  await sleep(SETTLE_MS);
  const before = cpuMs();
  await sleep(IDLE_MS);
  const used = cpuMs() - before;
  const megabytes = residentMegabytes(pid);
  return [
    {
      what: `Idle memory, ${when}`,
      ours: `${megabytes.toFixed(0)} MB`,
      target: `≤ ${MAX_IDLE_MB} MB`,
      met: megabytes <= MAX_IDLE_MB,
    },
    {
      what: `Idle CPU, ${when}`,
      ours: `${used.toFixed(1)} ms in ${IDLE_MS / 1000} s`,
      target: "< 1 ms",
      met: used < 1,
    },
  ];
}

async function runAndApply(cwd: string): Promise<string> {
  const edit = ["run", "text #1 Hi", "--agent", "direct", "--at", "index.html:1", "--apply"];
  return (await new Cli(cwd).json<{ runId: string }>(...edit)).runId;
}
