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

const LOGIN: Partial<Record<CliId, string>> = {
  claude: "the API key from ANTHROPIC_API_KEY",
  codex: "the model provider in its config.toml",
};

/** Codex and OpenCode do not tell how long they wait. */
const TELLS_WAIT = ["claude", "gemini"];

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

  async function retriesOf(agentId: string) {
    const { items } = await lastTurn(context.client, agentId);
    return items.flatMap((item) => (item.type === "error" ? item.message : []));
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

    test("a refused key fails the turn early, with the way out", async () => {
      const { client, model, cwd } = context;
      const { id: agentId } = await client.createAgent({ provider: id, cwd });
      const before = model.requests.length;
      model.script({ status: 401, message: "Incorrect API key provided" });
      expect(await ask(agentId)).toMatchObject({
        status: "error",
        lastError: expect.stringMatching(/login or key was refused.*Log in with `/s),
      });
      expect(model.requests.length - before).toBeLessThan(6);

      model.script({ text: "Well again" });
      await ask(agentId);
      expect((await lastTurn(client, agentId)).reply).toBe("Well again");
      await client.deleteAgent(agentId);
    });

    test.each([
      { status: 529, message: "Overloaded", times: 3 },
      { status: 503, message: "Service unavailable", times: 1 },
      { status: 429, message: "Rate limit reached for this API key", times: 2, retryAfterSeconds: 4 },
    ])("rides out $times × HTTP $status, and shows the retry", async (failure) => {
      const { client, model, cwd } = context;
      const { id: agentId } = await client.createAgent({ provider: id, cwd });
      // Codex tells nothing of its first four retries after a server error, which take three seconds.
      const unseen = id === "codex" && failure.status >= 500 ? 4 : 0;
      model.script({ ...failure, times: failure.times + unseen }, { text: "Got through" });
      expect((await ask(agentId)).lastError).toBeUndefined();
      expect((await lastTurn(client, agentId)).reply).toBe("Got through");
      const wait = TELLS_WAIT.includes(id) ? String.raw` in \d+ s` : "";
      const cause = failure.status === 429 ? "has hit a rate limit" : "model server failed";
      expect((await retriesOf(agentId))[0]).toMatch(new RegExp(`^Retrying${wait}\\. .*${cause} \\([^{]`));
      await client.deleteAgent(agentId);
    });

    test("shows that it cannot reach its model, and can be canceled meanwhile", async () => {
      const { client, model, cwd } = context;
      const { id: agentId } = await client.createAgent({ provider: id, cwd });
      await model.whileDown(async () => {
        await client.sendMessage(agentId, "Hello");
        await expect
          .poll(() => retriesOf(agentId))
          .toContainEqual(expect.stringMatching(/^Retrying.*cannot reach its model server/));
        await client.cancelAgent(agentId);
        await client.waitForAgentIdle(agentId);
      });
      expect((await lastTurn(client, agentId)).end).toMatchObject({ type: "turn_canceled" });
      await client.deleteAgent(agentId);
    });

    test("a missing login shows before any model call, also to the doctor", async () => {
      const { client, model, cwd, env } = context;
      const calls = model.calls;
      expect(await check()).toEqual({ state: "ok", login: LOGIN[id] });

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
