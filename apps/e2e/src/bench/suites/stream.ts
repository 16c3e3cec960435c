import type { DaemonClient } from "@clicksmith/client";
import { createRepository } from "@clicksmith/daemon/testing/repository";
import { Cli } from "../../support/cli.js";
import { interleave, median, ms, percentile, type Row, time, within } from "../measure.js";
import { daemonReader, EMITTER, type Reader, sdkReader } from "../stream/readers.js";

const TICKS = 100;
const FLOOD = 50_000;
const AGENTS = 100;
const TIMELINE = 100_000;
const ROUNDS = 5;

export default async function* stream(scratch: string): AsyncIterable<Row> {
  const { root: cwd, write } = await createRepository({ tmpDir: scratch });
  const agents = [{ id: "emitter", driver: "acp", command: process.execPath, args: [EMITTER] }];
  write({ ".clicksmith/agents.config.json": JSON.stringify({ agents }) });
  const cli = new Cli(cwd);
  const sdk = await sdkReader(cwd);
  try {
    const client = await cli.client();
    const create = async (): Promise<string> => (await client.createAgent({ provider: "emitter", cwd })).id;
    const ours = daemonReader(client, await create());
    yield await delayRow(ours, sdk.read);
    yield await floodRow("text chunks", "text", ours, sdk.read);
    yield await floodRow("tool events", "tool", ours, sdk.read);
    yield* timelineRows(client, await cli.client(), await create());
    yield* crowdRows(client, create, ours);
  } finally {
    sdk.close();
    await cli.stop();
  }
}

async function delayRow(ours: Reader, sdk: Reader): Promise<Row> {
  const delayOf = async (read: Reader): Promise<number> => {
    const delays: number[] = [];
    await read(`tick ${TICKS}`, (sent) => delays.push(Number(process.hrtime.bigint() - BigInt(sent)) / 1e6));
    return median(delays);
  };
  const delay = await interleave(3, { ours: () => delayOf(ours), sdk: () => delayOf(sdk) });
  const added = delay.ours - delay.sdk;
  return {
    what: "From an agent's chunk to the client's event, median",
    ours: ms(delay.ours),
    baseline: `${ms(delay.sdk)}, the ACP SDK alone`,
    ratio: `${ms(added)} added`,
    target: "≤ 5 ms added",
    met: added <= 5,
  };
}

async function floodRow(name: string, kind: string, ours: Reader, sdk: Reader): Promise<Row> {
  const took = await interleave(ROUNDS, {
    ours: () => flood(ours, kind, FLOOD),
    sdk: () => flood(sdk, kind, FLOOD),
  });
  return within(
    `${FLOOD.toLocaleString("en")} ${name}, none dropped`,
    took.ours,
    ["the ACP SDK alone", took.sdk],
    2,
  );
}

/** Times a flood, and throws unless all of it arrived, in order. */
async function flood(read: Reader, kind: string, count: number): Promise<number> {
  const values: string[] = [];
  const took = await time(() => read(`${kind} ${count}`, (value) => values.push(value)));
  const sent = Array.from({ length: count }, (_, index) =>
    kind === "text" ? `word ${index + 1} ` : index + 1,
  );
  if (values.join("") !== sent.join(""))
    throw new Error(`The flood of ${count} ${kind} events did not arrive as it was sent.`);
  return took;
}

async function* timelineRows(
  client: DaemonClient,
  bystander: DaemonClient,
  agentId: string,
): AsyncIterable<Row> {
  const waits: number[] = [];
  let isFlooding = true;
  const flooded = client
    .sendMessage(agentId, `tool ${TIMELINE}`)
    .then(() => client.waitForAgentIdle(agentId, 600_000));
  const done = flooded.finally(() => {
    isFlooding = false;
  });
  while (isFlooding) waits.push(await time(() => bystander.call("health", {})));
  await done;
  yield {
    what: "A small request during a flood, median and 95th percentile",
    ours: `${ms(median(waits))}, ${ms(percentile(waits, 0.95))}`,
    target: "≤ 20 ms",
    met: median(waits) <= 20,
  };

  const events = `a timeline of ${TIMELINE.toLocaleString("en")} events`;
  const took = await interleave(ROUNDS, {
    whole: () => time(() => client.getTimeline(agentId)),
    end: () => time(() => client.getTimeline(agentId, { after: TIMELINE - 100 })),
  });
  yield { what: `Reading ${events}`, ours: ms(took.whole) };
  yield { what: `Reading the last 100 of ${events}`, ours: ms(took.end) };
}

async function* crowdRows(
  client: DaemonClient,
  create: () => Promise<string>,
  reader: Reader,
): AsyncIterable<Row> {
  const turn = async (): Promise<number> =>
    (await interleave(21, { turn: () => flood(reader, "text", 1) })).turn;
  const alone = await turn();
  const ids: string[] = [];
  while (ids.length < AGENTS) ids.push(await create());
  yield within(`One turn, with ${AGENTS} more agents open`, await turn(), ["with none", alone]);
  const { list } = await interleave(21, { list: () => time(() => client.listAgents()) });
  yield { what: `Listing ${AGENTS} agents`, ours: ms(list) };
  const each = FLOOD / AGENTS;
  const together = await time(() =>
    Promise.all(ids.map((id) => flood(daemonReader(client, id), "text", each))),
  );
  yield within(`${AGENTS} agents at once, ${each} chunks each`, together, [
    "all from one agent",
    await flood(reader, "text", FLOOD),
  ]);
}
