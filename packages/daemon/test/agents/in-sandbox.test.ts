import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDaemonTestContext, replyOf } from "../../src/testing/index.js";

async function start(options) {
  const ctx = await createDaemonTestContext({ tmpDir: process.env.TEST_SCRATCH, ...options });
  onTestFinished(ctx.cleanup);
  /** Starts a run, and waits until its agent asks for something. */
  const asking = async (prompt: string) => {
    const { runId } = await ctx.client.run({ prompt, execution: { agentId: "claude" } });
    const { conversationId: agentId } = await ctx.client.getRun(runId);
    return { runId, agentId, request: await ctx.client.waitForPermission(agentId) };
  };
  return { ...ctx, asking };
}

describe.each([true, false])("with bubblewrap: %s", (bubblewrap) => {
  test("a child works in its parent's sandbox, and the run waits for it", async () => {
    const { client, daemon, cwd, asking } = await start({
      bubblewrap,
      scripts: {
        claude: [
          {
            when: /stray (.*)/,
            steps: [{ shell: "touch '{1}'" }, { write: "child.txt", content: "x={0} y={1} z={cwd}" }],
          },
          { when: "Delegate", steps: [{ shell: "true" }] },
        ],
      },
    });
    const parent = await asking("Delegate");
    const asParent = { caller: { role: "agent", agentId: parent.agentId } };
    const create = (folder: string) =>
      daemon.service.call(
        "createAgent",
        { config: { provider: "claude", cwd: folder }, initialPrompt: `stray ${cwd}/stray` },
        asParent,
      );
    await expect(create(cwd)).rejects.toMatchObject({ code: "BAD_CWD" });
    const child = await create(".");
    const request = await client.waitForPermission(child.id);
    await expect(client.sendMessage(child.id, "hello")).rejects.toMatchObject({ code: "AGENT_IN_RUN" });

    await client.respondToPermission(parent.agentId, parent.request.id, { behavior: "deny" });
    await client.waitForAgentIdle(parent.agentId);
    const { status, confinement, sandbox } = await client.getRun(parent.runId);
    expect(status).toBe("running");
    // Under confinement, even an allowed command cannot write to the user's files.
    await client.respondToPermission(child.id, request.id, {
      behavior: confinement === "bubblewrap" ? "allow" : "deny",
    });
    expect((await client.waitForRun(parent.runId)).files).toMatchObject([{ path: "child.txt" }]);
    expect(fs.readFileSync(path.join(sandbox.path, "child.txt"), "utf8")).toBe("x={0} y={1} z={cwd}");
    expect(fs.existsSync(path.join(cwd, "stray"))).toBe(false);

    await client.discard(parent.runId);
    await expect.poll(() => client.listAgents()).toEqual([]);
  });
});

test("a project grant from a run holds in the next run, and not among the user's own files", async () => {
  const { client, cwd, asking } = await start({
    scripts: { claude: [{ shell: "echo granted" }, { say: "{result}" }] },
  });
  const { runId, agentId, request } = await asking("First");
  await client.respondToPermission(agentId, request.id, { behavior: "allow", scope: "project" });
  await client.waitForRun(runId);

  const next = await client.run({ prompt: "Second", execution: { agentId: "claude" } });
  expect(replyOf(await client.getTimeline((await client.waitForRun(next.runId)).conversationId))).toBe(
    "granted\n",
  );
  const { id } = await client.createAgent({ provider: "claude", cwd, initialPrompt: "Third" });
  expect((await client.waitForPermission(id)).input).toEqual({ command: "echo granted" });
});

test("the agent of a pending run can be read, waited for and canceled, in its first turn and in a later one", async () => {
  const { client } = await start({
    bubblewrap: false,
    scripts: { claude: [{ shell: "true" }] },
    providers: [{ id: "sleeper", command: "sleep", args: ["600"] }],
  });
  const begin = async (agentId: string) =>
    client.getRun((await client.run({ prompt: "Work", execution: { agentId } })).runId);
  const sleepers = [];
  while (sleepers.length < 8) sleepers.push(await begin("sleeper"));

  const { runId, conversationId, status } = await begin("claude");
  expect(status).toBe("pending");
  expect(await client.getAgent(conversationId)).toMatchObject({ status: "running", runId });
  const idle = client.waitForAgentIdle(conversationId);
  await client.cancelAgent(conversationId);
  expect((await idle).status).toBe("idle");
  expect((await client.waitForRun(runId)).status).toBe("canceled");

  expect((await client.followUp(runId, { prompt: "Go on" })).status).toBe("pending");
  const asked = client.waitForPermission(conversationId, 100_000);
  await client.cancel(sleepers[0].runId);
  expect((await asked).name).toBe("Bash");
});

test("a run starts though the owner's token is a word that its paths hold", async () => {
  const { client } = await start({ token: "clicksmith", scripts: { claude: [{ say: "Done" }] } });
  const { runId } = await client.run({ prompt: "Look", execution: { agentId: "claude" } });
  expect(await client.waitForRun(runId)).toMatchObject({ status: "plan-ready" });
});
