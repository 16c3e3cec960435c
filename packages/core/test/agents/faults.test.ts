import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { isAlive } from "../helpers/processes.js";
import { owner, startEngine, unruly } from "./engine.js";

const HASTY = { interruptMs: 100, endMs: 100 };

test.each([
  ["half a line", /exited/],
  ["5 MB of junk", /not JSON/],
  ["silence", /silent for 1 s/],
])("%s fails that turn alone", async (text, error) => {
  const engine = await startEngine({ timeouts: { ...HASTY, silenceMs: text === "silence" ? 1000 : 60_000 } });
  const agentId = await engine.create();
  const first = engine.send(agentId, text);
  expect(await engine.turn(agentId, "next")).toMatchObject({
    status: "idle",
    lastError: undefined,
    text: "heard next",
  });
  expect(engine.events(agentId)).toContainEqual({
    type: "turn_failed",
    turnId: first,
    error: expect.stringMatching(error),
  });
  expect(isAlive(engine.trace("initialize")[0].pid)).toBe(false);
});

test("a turn with too much text fails, keeps what came before the limit, and the next one works", async () => {
  const engine = await startEngine({ timeouts: { ...HASTY, turnChars: 200_000 } });
  const agentId = await engine.create();
  const { text, ...agent } = await engine.turn(agentId, "5 MB of text");
  expect(agent).toMatchObject({ status: "error", lastError: expect.stringContaining("1 GB in one turn") });
  expect(text.length).toBeGreaterThan(200_000);
  expect(text.length).toBeLessThan(300_000);
  expect(await engine.turn(agentId, "next")).toMatchObject({ status: "idle", text: "heard next" });
});

test.each([
  ["strict", "loose"],
  ["loose", "strict"],
])("words that announce a mode take an agent in %s to no looser one than that", async (modeId, said) => {
  const acp = { modes: ["strict", "loose"], modeNotice: "^heard (\\w+)$" };
  const engine = await startEngine({ providers: [{ ...unruly(), acp }] });
  const agentId = await engine.create("unruly", { modeId });
  expect((await engine.turn(agentId, said)).currentModeId).toBe("strict");
});

test("silence is no fault while a tool runs, and no tool call outlives its turn", async () => {
  const engine = await startEngine({ timeouts: { silenceMs: 1000 } });
  const agentId = await engine.create();
  expect((await engine.turn(agentId, "slow tool")).status).toBe("idle");
  expect(engine.items(agentId).slice(1)).toMatchObject([
    { status: "running" },
    { callId: "1", status: "canceled" },
  ]);
});

test("a valid 5 MB line arrives in events and pages of a bounded size", async () => {
  const engine = await startEngine();
  const agentId = await engine.create();
  expect((await engine.turn(agentId, "5 MB of text")).text === "é😀".repeat(1e6)).toBe(true);
  await engine.turn(agentId, "5 MB of output");
  expect(engine.items(agentId).at(-1)).toMatchObject({
    output: expect.stringMatching(/5000000 characters in all/),
  });

  const seqs = [];
  for (let hasMore = true; hasMore; ) {
    const page = engine.agents.operations.fetchTimeline({ agentId, after: seqs.at(-1) ?? 0 }, owner);
    expect(JSON.stringify(page).length).toBeLessThan(600_000);
    seqs.push(...page.events.map(({ seq }) => seq));
    hasMore = page.hasMore;
  }
  expect(seqs).toEqual(engine.events(agentId).map((_, index) => index + 1));
});

test("a cancel that is ignored ends with the whole process group gone, and the next message works", async () => {
  const engine = await startEngine({ timeouts: HASTY });
  const agentId = await engine.create();
  engine.send(agentId, "stubborn");
  await expect.poll(() => engine.textOf(agentId)).toMatch(/\d+ \d+/);
  const pids = engine.textOf(agentId).split(" ").map(Number);
  expect(pids.map(isAlive)).toEqual([true, true]);

  expect(await engine.agents.operations.cancelAgent({ agentId }, owner)).toMatchObject({
    status: "idle",
    lastError: undefined,
  });
  expect(pids.map(isAlive)).toEqual([false, false]);
  expect(engine.trace("session/cancel")).toHaveLength(1);
  expect((await engine.turn(agentId, "next")).text).toBe("heard next");
});

test.each([100, 30_000])(
  "the late end of a canceled turn never reaches the next one (timeouts %i ms)",
  async (interruptMs) => {
    const engine = await startEngine({ timeouts: { interruptMs } });
    const agentId = await engine.create();
    engine.send(agentId, "late");
    await expect.poll(() => engine.textOf(agentId)).toBe("begun");
    const { turnId } = engine.agents.operations.sendMessage(
      { agentId, text: "next", whenBusy: "interrupt" },
      owner,
    );
    await engine.agents.operations.waitForAgent({ agentId, until: "idle" }, owner);
    expect(engine.textOf(agentId, turnId)).toBe("heard next");
    const types = engine.events(agentId).flatMap(({ type }) => (type === "timeline" ? [] : [type]));
    expect(types).toEqual(["turn_started", "turn_canceled", "turn_started", "turn_completed"]);
  },
);

test("a process that dies while idle is started again, in its mode, with neither echo nor replay", async () => {
  const engine = await startEngine();
  const agentId = await engine.create();
  await engine.agents.operations.setAgentMode({ agentId, modeId: "strict" }, owner);
  await engine.turn(agentId, "one");
  const [{ pid }] = engine.trace("initialize");
  process.kill(pid, "SIGKILL");
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(/ESRCH/), {
    interval: 1,
    timeout: 30_000,
  });

  expect(await engine.turn(agentId, "two")).toMatchObject({ status: "idle", currentModeId: "strict" });
  expect(engine.items(agentId).map((item) => "text" in item && item.text)).toEqual([
    "one",
    "heard one",
    "two",
    "heard two",
  ]);
  expect(engine.trace("session/load")).toMatchObject([{ params: { sessionId: `session-${pid}` } }]);
  expect(engine.trace("session/set_mode").map(({ params }) => params.modeId)).toEqual(["strict", "strict"]);
});

test("a program that never answers is refused and ended, and nothing is stored", async () => {
  const engine = await startEngine({ providers: [unruly("unruly", "--mute")], timeouts: { answerMs: 1500 } });
  await expect(engine.create()).rejects.toMatchObject({
    code: "AGENT_FAILED",
    message: expect.stringMatching(/no answer in 1.5 s/),
  });
  expect(engine.trace("initialize").some(({ pid }) => isAlive(pid))).toBe(false);
  expect(engine.agents.ids()).toEqual([]);
});

test("a provider that has lost its session gets a recap, once", async () => {
  const providers = [unruly("unruly", "--forgetful")];
  const before = await startEngine({ providers });
  const agentId = await before.create();
  await before.turn(agentId, "the word is plum");
  await before.close();

  const engine = await startEngine({ providers, cwd: before.cwd });
  expect((await engine.turn(agentId, "which word?")).text).toMatch(
    /User: the word is plum\n\nYou: heard the word is plum\n[^]*\nwhich word\?$/,
  );
  expect((await engine.turn(agentId, "thanks")).text).toBe("heard thanks");
});

test("an agent gets the user's environment, without CLAUDECODE or the token", async () => {
  const engine = await startEngine({
    env: { CLAUDECODE: "1", CLAUDE_CONFIG_DIR: "/kept", CLICKSMITH_TOKEN: "test-token" },
  });
  const { text } = await engine.turn(await engine.create(), "env");
  expect(JSON.parse(text)).toMatchObject({ CLAUDE_CONFIG_DIR: "/kept" });
  expect(text).not.toMatch(/CLAUDECODE|test-token/);
});

test("a log that cannot be written fails the turn, and the next one works", async () => {
  const engine = await startEngine({ logLevel: "silent" });
  const agentId = await engine.create();
  const log = path.join(engine.context.config.userStateDir, "agents", agentId, "events.jsonl");
  fs.mkdirSync(log);
  engine.send(agentId, "one");
  expect((await engine.agents.operations.waitForAgent({ agentId, until: "idle" }, owner)).agent.status).toBe(
    "error",
  );
  expect(engine.trace("session/prompt")).toEqual([]);
  fs.rmdirSync(log);
  expect((await engine.turn(agentId, "two")).text).toBe("heard two");
});
