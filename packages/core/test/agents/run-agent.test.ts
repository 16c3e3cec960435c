import { expect, test } from "vitest";
import { NEVER } from "../helpers/config.js";
import { isAlive } from "../helpers/processes.js";
import { nodeCommand, owner, startEngine, unruly } from "./engine.js";

async function startRun(entry: { id: string } = unruly(), options = {}) {
  const engine = await startEngine({ providers: [entry], ...options });
  const provider = (await engine.context.settings.current()).providers.pick(entry.id);
  const spec = {
    id: "talk",
    runId: "run",
    provider,
    policy: { root: engine.cwd },
    env: { CLICKSMITH_RUN_ID: "run" },
    mcpServers: {},
    readable: [],
  };
  const agent = engine.agents.forRun(spec);
  const turn = async (text: string, { signal = NEVER, onOutput = (..._) => {} } = {}, on = agent) => {
    const accepted = await on.accept("the user's words", signal, onOutput);
    accepted.send({ text, images: [], placeholders: { prompt: "end!!" } });
    return accepted.outcome;
  };
  return { ...engine, spec, agent, turn };
}

test("warming starts the session with no prompt and unseen, and the first turn uses it", async () => {
  const { agent, agents, context, turn, trace, items } = await startRun();
  const heard = [];
  context.events.listen((announcement) => heard.push(announcement));
  await agent.warm();
  expect([trace("session/new").length, trace("session/prompt").length]).toEqual([1, 0]);
  expect(heard).toEqual([{ type: "providers-changed" }]);
  expect([agents.ids(), agents.operations.listAgents({}, owner).agents]).toEqual([[], []]);

  expect(await turn("the brief")).toMatchObject({ status: "completed", lastMessage: "heard the brief" });
  expect(trace("initialize")).toHaveLength(1);
  expect(items("talk")[0]).toEqual({ type: "user_message", text: "the user's words" });
  expect(agents.operations.getAgent({ agentId: "talk" }, owner)).toMatchObject({
    runId: "run",
    title: "the user's words",
  });
});

test("a warm agent that is not used gives its memory back", async () => {
  const { agent, trace, turn } = await startRun(unruly(), { agentIdleMs: 50 });
  await agent.warm();
  await expect.poll(() => isAlive(trace("initialize")[0].pid)).toBe(false);
  expect((await turn("cold")).status).toBe("completed");
});

test("a turn that waits on a warm start which then fails gets a cold one", async () => {
  const { agent, agents, trace, turn } = await startRun(unruly("unruly", "--mute-at-first"));
  void agent.warm();
  await expect.poll(() => trace("initialize")).toHaveLength(1);
  const ended = turn("hello");
  await expect.poll(() => agents.has("talk")).toBe(true);
  process.kill(trace("initialize")[0].pid, "SIGKILL");
  expect(await ended).toMatchObject({ status: "completed", lastMessage: "heard hello" });
});

test("releasing ends an agent that is still starting, and leaves nothing", async () => {
  const { agent, agents, trace } = await startRun(unruly("unruly", "--mute"));
  const warming = agent.warm();
  await expect.poll(() => trace("initialize")).toHaveLength(1);
  await agent.release();
  await warming;
  expect([isAlive(trace("initialize")[0].pid), agents.ids()]).toEqual([false, []]);
});

test("a run's agent takes no direct message, but its mode and cancel work", async () => {
  const { agents, turn, send, trace } = await startRun(unruly(), { timeouts: { interruptMs: 50 } });
  const agentId = "talk";
  const ended = turn("silence");
  await expect.poll(() => trace("session/prompt")).toHaveLength(1);
  const inRun = { code: "AGENT_IN_RUN" };
  expect(() => send(agentId, "hello")).toThrow(expect.objectContaining(inRun));
  await expect(agents.operations.deleteAgent({ agentId }, owner)).rejects.toMatchObject(inRun);
  await expect(
    agents.operations.resumeAgent({ handle: { provider: "unruly", sessionId: agentId } }),
  ).rejects.toMatchObject(inRun);
  expect((await agents.operations.setAgentMode({ agentId, modeId: "strict" }, owner)).currentModeId).toBe(
    "strict",
  );
  await agents.operations.cancelAgent({ agentId }, owner);
  expect((await ended).status).toBe("canceled");
});

test("the agent can be waited for and canceled while its sandbox is prepared", async () => {
  const { agent, agents, trace } = await startRun();
  const first = await agent.accept("words", NEVER, () => {});
  expect(agents.operations.getAgent({ agentId: "talk" }, owner).status).toBe("running");
  void agents.operations.cancelAgent({ agentId: "talk" }, owner);
  expect(first.signal.aborted).toBe(true);
  first.fail(first.signal.reason);
  expect([(await first.outcome).status, trace("initialize")]).toEqual(["canceled", []]);

  const second = await agent.accept("words", NEVER, () => {});
  second.fail(new Error("Setup failed."));
  expect(await second.outcome).toMatchObject({ error: "Setup failed." });
});

test("a later run continues the conversation, in the mode that the user left it in", async () => {
  const { agent, agents, spec, turn, trace } = await startRun();
  await turn("one");
  await agents.operations.setAgentMode({ agentId: "talk", modeId: "strict" }, owner);
  await agent.release();
  expect(agents.operations.getAgent({ agentId: "talk" }, owner).status).toBe("closed");
  const next = agents.forRun({ ...spec, runId: "next", env: { CLICKSMITH_RUN_ID: "next" } });
  expect(JSON.parse((await turn("env", {}, next)).lastMessage).CLICKSMITH_RUN_ID).toBe("next");
  expect(trace("session/load")).toHaveLength(1);
  expect(agents.operations.getAgent({ agentId: "talk" }, owner)).toMatchObject({
    runId: "next",
    currentModeId: "strict",
  });
});

test("the run gets all output, and plan and timeline a bounded part", async () => {
  const { turn, textOf } = await startRun(
    nodeCommand("tool", 'console.error("warn"); console.log("語".repeat(2e6) + process.argv[1])', "{prompt}"),
  );
  const output = { stdout: "", stderr: "" };
  const onOutput = (stream: "stdout" | "stderr", chunk: string) => void (output[stream] += chunk);
  const { lastMessage, exitCode } = await turn("brief", { onOutput });
  expect([output.stdout === `${"語".repeat(2e6)}end!!\n`, output.stderr, exitCode]).toEqual([
    true,
    "warn\n",
    0,
  ]);
  expect(lastMessage === `${"語".repeat(2 ** 20 - 6)}end!!\n`).toBe(true);
  expect(textOf("talk").length).toBeLessThan(1.2e6);
  expect(textOf("talk").slice(-50)).toContain("the run's log");
});

test.each([
  ["its signal", { status: "canceled" }],
  ["a fault in taking its output", { status: "failed", error: "The log is full." }],
])("a turn that is stopped by %s settles with the process gone", async (cause, end) => {
  const { turn } = await startRun(
    nodeCommand("tool", "console.log(process.pid); setInterval(() => {}, 1e6)"),
  );
  const controller = new AbortController();
  let pid = 0;
  const onOutput = (_: string, chunk: string) => {
    pid = Number(chunk);
    if (cause !== "its signal") throw new Error("The log is full.");
    controller.abort();
  };
  expect(await turn("go", { signal: controller.signal, onOutput })).toMatchObject(end);
  expect([pid > 0, isAlive(pid)]).toEqual([true, false]);
});
