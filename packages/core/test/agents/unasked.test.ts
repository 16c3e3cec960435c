import { expect, test, vi } from "vitest";
import { deferred } from "../../src/util/async.js";
import { owner, startEngine } from "./engine.js";

// No protocol lets a test choose these moments, so the test is the driver.
const sessions = vi.hoisted(() => []);
vi.mock("../../src/agents/drivers/registry.js", () => ({
  loadDriver: async () => ({
    async start(context) {
      const session = {
        context,
        prompt: vi.fn(async () => ({ status: "completed" })),
        interrupt: async () => {},
        ended: new Promise(() => {}),
      };
      sessions.push(session);
      context.emit({ type: "session", resumeId: "first" });
      return session;
    },
  }),
}));

const say = (text: string) =>
  sessions.at(-1).context.emit({ type: "item", item: { type: "assistant_message", text } });

test("a turn that the provider begins by itself is a turn like any other", async () => {
  const { agents, create, send, events } = await startEngine();
  const agentId = await create();
  const result = deferred();
  say("outside any turn");
  sessions.at(-1).context.emit({ type: "provider_turn", result: result.promise });
  say("the build is done");
  const turnId = send(agentId, "thanks");
  expect(agents.operations.getAgent({ agentId }, owner).status).toBe("running");
  expect(sessions.at(-1).prompt).not.toHaveBeenCalled();

  result.resolve({ status: "completed", usage: { outputTokens: 4 } });
  expect((await agents.operations.waitForAgent({ agentId, until: "idle" }, owner)).agent.lastUsage).toEqual({
    outputTokens: 4,
  });
  expect(events(agentId).map((event) => [event.item?.text ?? event.type, event.turnId === turnId])).toEqual([
    ["turn_started", false],
    ["the build is done", false],
    ["turn_completed", false],
    ["turn_started", true],
    ["thanks", true],
    ["turn_completed", true],
  ]);
});

test("a session's new id is the one that is resumed, under the same handle", async () => {
  const { agents, create, turn } = await startEngine();
  const agentId = await create();
  const { persistence: handle } = await turn(agentId, "hello");
  sessions.at(-1).context.emit({ type: "session", resumeId: "second" });
  await agents.operations.deleteAgent({ agentId }, owner);
  sessions.at(-1).context.emit({ type: "session", resumeId: "from a process that has ended" });
  await agents.operations.resumeAgent({ handle });
  expect(sessions.at(-1).context.resumeId).toBe("second");
});
