import { checkLogin, readSettings } from "@clicksmith/daemon";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type CliContext, createCliContext, lastTurn } from "../../../src/support/cli-context.js";
import { type CliId, REAL_CLIS } from "../../../src/support/real-clis.js";

const OTHER_MODEL = {
  claude: "haiku",
  codex: "gpt-5.6-luna",
  gemini: "gemini-3-flash-preview",
  opencode: "fake/large",
};

/** Left to themselves, these programs retry for minutes. */
export function accounts(id: CliId) {
  let context: CliContext;
  beforeAll(async () => {
    context = await createCliContext();
  });
  afterAll(() => context.cleanup());

  async function ask(agentId: string) {
    await context.client.sendMessage(agentId, "Hello");
    return context.client.waitForAgentIdle(agentId);
  }

  async function check() {
    const { config } = context.daemon;
    const { providers } = await readSettings(config);
    return checkLogin(providers.all.find((each) => each.id === id) as never, config);
  }

  describe(`${id}'s model and login`, () => {
    test("uses the model that is named, lists the others, and counts tokens", async () => {
      const { client, model, cwd } = context;
      const { id: agentId } = await client.createAgent({ provider: id, cwd, model: OTHER_MODEL[id] });
      const agent = await ask(agentId);
      expect(model.calls).toBe(1);
      expect(agent.lastUsage).toMatchObject({ inputTokens: 11, outputTokens: 7 });
      expect(agent.availableModels?.map((choice) => choice.id)).toContain(OTHER_MODEL[id]);
      expect(model.requests.at(-1)?.model).toContain(OTHER_MODEL[id].replace("fake/", ""));
      await client.deleteAgent(agentId);
    });

    test("a refused key, a rate limit and a dead endpoint each fail the turn with the way out", async () => {
      const { client, model, cwd } = context;
      const { id: agentId } = await client.createAgent({ provider: id, cwd });
      const expectFailure = async (wayOut: RegExp) => {
        const before = model.requests.length;
        expect(await ask(agentId)).toMatchObject({
          status: "error",
          lastError: expect.stringMatching(wayOut),
        });
        expect(model.requests.length - before).toBeLessThan(6);
      };

      model.script({ status: 401, message: "Incorrect API key provided" });
      await expectFailure(/login or key was refused.*Log in with `/s);
      model.script({ status: 429, message: "Rate limit reached" });
      await expectFailure(/rate limit.*Wait and send again/s);
      await model.whileDown(() => expectFailure(/cannot reach its model server.*Check your network/s));

      model.script({ text: "Well again" });
      await ask(agentId);
      expect((await lastTurn(client, agentId)).reply).toBe("Well again");
      await client.deleteAgent(agentId);
    });

    test("a missing login shows before any model call, also to the doctor", async () => {
      const { client, model, cwd, env } = context;
      const calls = model.calls;
      expect(await check()).toEqual({ state: "ok" });

      REAL_CLIS[id].logOut(env);
      const fix = expect.stringMatching(/not logged in.*Log in with `/s);
      expect(await check()).toEqual({ state: "logged-out", detail: fix });
      await expect(client.createAgent({ provider: id, cwd })).rejects.toMatchObject({
        code: "AGENT_NOT_LOGGED_IN",
        message: fix,
      });
      expect(model.calls).toBe(calls);
    });
  });
}
