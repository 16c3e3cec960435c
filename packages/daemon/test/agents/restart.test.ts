import { expect, test } from "vitest";
import { createRepository, replyOf, scriptedProviders } from "../../src/testing/index.js";
import { isAlive, OBEDIENT, outlineOf, scratchFolder, sharedDaemon } from "./kit.js";
import { spawnDaemon } from "./spawn-daemon.js";

const { ctx, create, turn, reply, asking, outline } = sharedDaemon({ agentIdleMs: 100 });

test("an idle agent's process ends, but never one that waits for the user", async () => {
  const [waiting, idle] = await Promise.all([create(), create({ modeId: "acceptEdits" })]);
  const request = await asking(waiting.id, "run echo patient");
  const pid = Number.parseInt(await turn(idle.id, "about"));
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect((await ctx.client.getAgent(idle.id)).status).toBe("idle");
  expect(await turn(idle.id, "recall")).toBe("about\n");
  expect(await turn(idle.id, "about")).toMatch(/ acceptEdits /);

  await ctx.client.respondToPermission(waiting.id, request.id, { behavior: "allow" });
  expect(await reply(waiting.id)).toBe("patient\n");
});

test("a daemon that stops ends the turn, and the next one takes the next message", async () => {
  const { id } = await create();
  await asking(id, "run true");
  await ctx.daemon.restart();
  expect(await ctx.client.listAgents({ limit: 1 })).toMatchObject([
    { id, status: "error", pendingPermissions: [] },
  ]);
  expect((await outline(id)).slice(-2)).toEqual(["permission_resolved", "turn_failed"]);
  expect(await turn(id, "recall")).toBe("run true\n");
});

test("after kill -9 every accepted turn is closed in the log, and the conversation goes on", async () => {
  const { root: cwd } = await createRepository({ tmpDir: process.env.TEST_SCRATCH });
  const providers = scriptedProviders({ claude: OBEDIENT }, scratchFolder());
  const start = () => spawnDaemon({ cwd, providers });

  const first = await start();
  const { id, persistence } = await first.client.createAgent({ provider: "claude", cwd });
  await first.client.sendMessage(id, "run true", { messageId: "m1" });
  await first.client.waitForPermission(id);
  await first.client.sendMessage(id, "queued");
  await first.kill();

  const { client } = await start();
  expect(await client.listAgents()).toMatchObject([
    { id, status: "error", lastError: expect.stringContaining("daemon stopped"), pendingPermissions: [] },
  ]);
  expect(outlineOf(await client.getTimeline(id))).toEqual([
    "turn_started",
    "> run true",
    "permission_requested",
    "permission_resolved",
    "turn_failed",
    "turn_started",
    "> queued",
    "turn_failed",
  ]);
  await client.resumeAgent(persistence);
  await client.sendMessage(id, "run true", { messageId: "m1" });
  await client.sendMessage(id, "recall");
  await client.waitForAgentIdle(id);
  expect(replyOf(await client.getTimeline(id))).toBe("run true\n");
  await client.deleteAgent(id);
});
