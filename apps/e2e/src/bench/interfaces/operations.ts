import { operations } from "@clicksmith/protocol";
import { routes } from "@clicksmith/protocol/routes";
import { type Row, within } from "../measure.js";
import { type Bench, markOf } from "./project.js";
import { Stopwatch } from "./stopwatch.js";
import { type Call, openWire } from "./wire.js";

/** Each operation through the client, beside the same over the bare wire. */
export async function* operationRows(bench: Bench, rounds: number): AsyncIterable<Row> {
  const wire = await openWire(bench.client.url, bench.token);
  const callers = [wire.call, bench.client.call.bind(bench.client)].map((call) => ({
    call,
    stopwatch: new Stopwatch(),
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { call, stopwatch } of callers) {
      const timed: Call = (name, input) => stopwatch.time(name, () => call(name, input));
      for (const tour of [tourAccess, tourRuns, tourAgents]) await tour(timed, bench);
    }
  }
  wire.close();

  const [bare, client] = callers.map(({ stopwatch }) => stopwatch.medians());
  for (const [name, time] of client ?? []) {
    const transport = routes[name as keyof typeof routes].http ? "bare HTTP" : "bare WebSocket";
    yield within(`Client: ${name}`, time, [transport, bare?.get(name) as number]);
  }
  const untimed = Object.keys(operations).filter((name) => !client?.has(name));
  yield {
    what: `Need a dev server, an editor or the daemon's end: ${untimed.join(", ")}`,
    ours: "not timed here",
  };
}

async function tourAccess(call: Call): Promise<void> {
  for (const name of [
    "health",
    "listProviders",
    "getDevServerCredential",
    "getPreview",
    "stopPreview",
  ] as const)
    await call(name, {});
  await call("pair", { code: (await call("createPairingCode", {})).code });
  for (const { id } of (await call("listPairings", {})).pairings)
    await call("revokePairing", { pairingId: id });
}

async function tourRuns(call: Call, { client }: Bench): Promise<void> {
  const { sessionId } = await call("capture", markOf(1));
  await call("capture", markOf(2));
  await call("updateElement", { sessionId, elementId: 1, scope: "component" });
  await call("removeElement", { sessionId, elementId: 2 });
  await call("getSession", { sessionId });
  await call("listSessions", {});
  await call("prepare", {});

  const { runId } = await call("submit", { sessionId, prompt: "Go" });
  await client.waitForRun(runId);
  await call("followUp", { runId, prompt: "Again" });
  await client.waitForRun(runId);
  await call("listRuns", {});
  for (const name of ["getRun", "getBundle", "getPlan", "getDiff", "getLog", "apply", "revert"] as const)
    await call(name, { runId });

  const stuck = await call("run", { prompt: "Go", execution: { agentId: "stuck" } });
  for (const name of ["cancel", "discard"] as const) await call(name, { runId: stuck.runId });
}

async function tourAgents(call: Call, { client, cwd }: Bench): Promise<void> {
  const { id: agentId, persistence } = await call("createAgent", { config: { provider: "bot", cwd } });
  await call("sendMessage", { agentId, text: "Ask" });
  const request = await client.waitForPermission(agentId);
  await call("respondToPermission", { agentId, requestId: request.id, response: { behavior: "deny" } });
  await client.waitForAgentIdle(agentId);
  await call("waitForAgent", { agentId, until: "idle" });
  await call("setAgentMode", { agentId, modeId: "plan" });
  await client.sendMessage(agentId, "Hang");
  for (const name of ["getAgent", "fetchTimeline", "cancelAgent", "deleteAgent"] as const)
    await call(name, { agentId });
  for (const name of ["listAgents", "listPersistedAgents"] as const) await call(name, {});
  await client.deleteAgent((await call("resumeAgent", { handle: persistence })).id, { purge: true });
}
