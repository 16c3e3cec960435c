// From the submit until the last agent runs its first instruction, for three variants and for one run.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { DaemonClient } from "@clicksmith/client";
import type { Variant } from "@clicksmith/protocol";
import { spawnDaemon } from "../../support/daemon-process.js";
import { useShellAgent } from "../../support/shell-agent.js";
import { makeRepository } from "../loop/repository.js";
import { interleave, type Row, within } from "../measure.js";

const ROUNDS = 5;
const TYPING_MS = 2000;
const THREE = [{}, {}, {}];

export default async function* variants(scratch: string): AsyncIterable<Row> {
  for (const files of [1000, 20_000]) {
    const root = makeRepository(path.join(scratch, String(files)), files);
    useShellAgent(root);
    const { client, stop } = await spawnDaemon(root);
    try {
      const { three, one } = await interleave(ROUNDS, {
        one: () => timeStart(client),
        three: () => timeStart(client, THREE),
      });
      yield within(`Three variants start, ${files.toLocaleString("en")} files`, three, ["one run", one], 1.5);
    } finally {
      await stop();
    }
  }
}

async function timeStart(client: DaemonClient, tries?: Variant[]): Promise<number> {
  await client.prepare({ variants: tries });
  await sleep(TYPING_MS);
  const submitted = performance.timeOrigin + performance.now();
  const { runId, runIds = [runId] } = await client.run({ prompt: "echo $EPOCHREALTIME", variants: tries });
  const starts: number[] = [];
  for (const id of runIds) {
    const { status, error } = await client.waitForRun(id);
    if (status !== "plan-ready") throw new Error(error);
    starts.push(Number((await client.getPlan(id)).replace(",", ".")) * 1000);
  }
  for (const id of runIds) await client.discard(id);
  return Math.max(...starts) - submitted;
}
