// A subscriber exports ANTHROPIC_API_KEY for their own app. Claude asked once whether to use it, and stored the answer.
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { answerAll, createCliContext } from "../../src/support/cli-context.js";
import { writeFiles } from "../../src/support/fixture-app.js";
import { REAL_CLIS } from "../../src/support/real-clis.js";

const KEY = "dummy-key-of-the-app-0123456789abcdefghij";
const TAIL = "0123456789abcdefghij";
const SUBSCRIPTION = { authorization: "Bearer dummy-login", key: undefined };
const BILLED = { authorization: undefined, key: KEY };

async function subscriber(answers, { isLoggedIn = true, ...options } = {}) {
  const context = await createCliContext(options);
  onTestFinished(context.cleanup);
  const { env, model, cwd } = context;
  // With a login Claude may ask Anthropic about the account. The fake model, as its proxy, refuses that.
  Object.assign(env, { ANTHROPIC_API_KEY: KEY, HTTPS_PROXY: model.url, NO_PROXY: "127.0.0.1" });
  const claudeAiOauth = {
    accessToken: "dummy-login",
    expiresAt: Date.now() + 86_400_000,
    scopes: ["user:inference"],
    subscriptionType: "max",
  };
  writeFiles(env.HOME, {
    ".claude.json": JSON.stringify({ customApiKeyResponses: answers }),
    ...(isLoggedIn && { ".claude/.credentials.json": JSON.stringify({ claudeAiOauth }) }),
  });
  const credential = () => {
    const { headers } = model.requests.at(-1);
    return { authorization: headers.authorization, key: headers["x-api-key"] };
  };
  const talk = async () => {
    const { id } = await context.client.createAgent({ provider: "claude", cwd, initialPrompt: "Hello" });
    await context.client.waitForAgentIdle(id);
    return credential();
  };
  const doctor = async () => {
    const agents = ["codex", "gemini", "opencode"].map((id) => ({ id, command: "not-installed" }));
    writeFiles(cwd, { ".clicksmith/agents.config.json": JSON.stringify({ agents }) });
    const run = { cwd, env, extendEnv: false, reject: false };
    const { stdout } = await execa(process.execPath, [CLI_BIN, "doctor", "--json"], run);
    return JSON.parse(stdout).checks.find(({ name }) => name === "Claude Code");
  };
  return { ...context, credential, talk, doctor };
}

test.each([true, false])(
  "with bubblewrap %s, a run uses the subscription, and its commands still have the declined key",
  async (bubblewrap) => {
    const { client, model, credential } = await subscriber({ rejected: [TAIL] }, { bubblewrap });
    model.script(REAL_CLIS.claude.shell("printenv ANTHROPIC_API_KEY"));
    const { runId } = await client.run({ prompt: "Go", execution: { agentId: "claude" } });
    await expect.poll(() => model.requests.length).toBeGreaterThan(0);
    await answerAll(client, (await client.getRun(runId)).conversationId, { behavior: "allow" });
    expect(credential()).toEqual(SUBSCRIPTION);
    expect(model.lastRequest).toContain(KEY);
  },
);

test.each([
  [{ rejected: [TAIL] }, SUBSCRIPTION, "Claude Max (you declined ANTHROPIC_API_KEY in Claude)"],
  [{ approved: [TAIL], rejected: ["another key"] }, BILLED, "the API key from ANTHROPIC_API_KEY"],
])("after the answers %j, doctor names the login that is used", async (answers, used, login) => {
  const { talk, doctor } = await subscriber(answers);
  expect(await talk()).toEqual(used);
  expect((await doctor()).detail).toBe(`logged in with ${login}, the default`);
});

test("a declined key in Claude's settings stays unused, and one in the provider's entry is used", async () => {
  const { talk, env, cwd } = await subscriber({ rejected: [TAIL] });
  delete env.ANTHROPIC_API_KEY;
  const withKey = { env: { ANTHROPIC_API_KEY: KEY } };
  writeFiles(env.HOME, { ".claude/settings.json": JSON.stringify(withKey) });
  expect(await talk()).toEqual(SUBSCRIPTION);
  writeFiles(cwd, {
    ".clicksmith/agents.config.json": JSON.stringify({ agents: [{ id: "claude", ...withKey }] }),
  });
  expect(await talk()).toEqual(BILLED);
});

test("with no other login, the error says why the key does not count", async () => {
  const { talk, model } = await subscriber({ rejected: [TAIL] }, { isLoggedIn: false });
  await expect(talk()).rejects.toThrow(/not logged in \(you declined ANTHROPIC_API_KEY in Claude\)/);
  expect(model.calls).toBe(0);
});
