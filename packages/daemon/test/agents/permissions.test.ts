import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { trustConfig } from "../../src/project.js";
import { createDaemonTestContext } from "../../src/testing/index.js";
import { sharedDaemon } from "./kit.js";

const { ctx, create, turn, reply, asking, outline } = sharedDaemon();

async function answer(id: string, text: string, response) {
  await ctx.client.respondToPermission(id, (await asking(id, text)).id, response);
  return reply(id);
}

test("an allowed command runs, a denied one does not, and each is answered once", async () => {
  const { id, cwd } = await create();
  const heard = [];
  const stop = ctx.client.on(({ type }) => heard.push(type));
  const request = await asking(id, "run touch allowed");
  expect(request).toMatchObject({
    name: "Bash",
    kind: "shell",
    provider: "claude",
    input: { command: "touch allowed" },
  });
  expect(await ctx.client.getAgent(id)).toMatchObject({ status: "running", pendingPermissions: [request] });
  await ctx.client.respondToPermission(id, request.id, { behavior: "allow" });
  await expect(ctx.client.respondToPermission(id, request.id, { behavior: "deny" })).rejects.toMatchObject({
    code: "PERMISSION_NOT_FOUND",
  });
  await expect(ctx.client.waitForPermission(id)).rejects.toMatchObject({ code: "NO_PERMISSION_ASKED" });
  stop();
  expect(heard.filter((type) => type.includes("permission"))).toHaveLength(2);

  expect(await answer(id, "run touch denied", { behavior: "deny" })).toBe("denied");
  expect(fs.readdirSync(cwd)).toEqual(["allowed"]);
  // "Once" is the default.
  expect(await answer(id, "run touch allowed", { behavior: "deny" })).toBe("denied");
});

test("a grant for the agent covers that command or that file, and no other agent", async () => {
  const { id, cwd, persistence } = await create();
  await answer(id, "run echo hi", { behavior: "allow", scope: "agent" });
  await answer(id, "write a.txt", { behavior: "allow", scope: "agent" });
  await ctx.client.deleteAgent(id);
  await ctx.client.resumeAgent(persistence);
  fs.rmSync(path.join(cwd, "a.txt"));

  expect(await turn(id, "run echo hi")).toBe("hi\n");
  await turn(id, "write a.txt");
  await answer(id, "run echo hi > b.txt", { behavior: "deny" });
  await answer(id, "write c.txt", { behavior: "deny" });
  expect(fs.readdirSync(cwd)).toEqual(["a.txt"]);
  expect(await answer((await create({ cwd })).id, "run echo hi", { behavior: "deny" })).toBe("denied");
});

test("a grant for the project covers later agents in that folder, until it is deleted", async () => {
  const { id, cwd } = await create();
  await answer(id, "run echo shared", { behavior: "allow", scope: "project" });
  await ctx.daemon.restart();
  const [later, elsewhere] = await Promise.all([create({ cwd }), create()]);
  expect(await turn(later.id, "run echo shared")).toBe("shared\n");
  expect(await answer(elsewhere.id, "run echo shared", { behavior: "deny" })).toBe("denied");
  fs.rmSync(path.join(ctx.daemon.config.userStateDir, "grants.json"));
  expect(await answer(later.id, "run echo shared", { behavior: "deny" })).toBe("denied");
});

test("a question has its choices, and is asked each time", async () => {
  const { id } = await create();
  const { id: requestId, kind, questions } = await asking(id, "ask");
  expect({ kind, questions }).toMatchObject({
    kind: "question",
    questions: [{ id: "answer", question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] }],
  });
  const respond = (answers) =>
    ctx.client.respondToPermission(id, requestId, { behavior: "allow", scope: "agent", answers });
  await expect(respond({ colour: "Blue" })).rejects.toThrow(/no question "colour".*"answer"/);
  await respond({ answer: "Blue" });
  expect(await reply(id)).toBe("Blue");
  expect(await answer(id, "ask", { behavior: "deny" })).toBe("denied");
});

test("a request is withdrawn when its turn ends, and a denial can end the turn", async () => {
  const { id, cwd } = await create();
  const request = await asking(id, "run touch a");
  await ctx.client.cancelAgent(id);
  expect((await ctx.client.getAgent(id)).pendingPermissions).toEqual([]);
  await expect(ctx.client.respondToPermission(id, request.id, { behavior: "allow" })).rejects.toMatchObject({
    code: "PERMISSION_NOT_FOUND",
  });
  await answer(id, "run touch b", { behavior: "deny", interrupt: true });

  const canceled = (text: string) => [
    "turn_started",
    `> ${text}`,
    "permission_requested",
    "permission_resolved",
    "turn_canceled",
  ];
  expect(await outline(id)).toEqual([...canceled("run touch a"), ...canceled("run touch b")]);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test("a config that an agent may have written unasked runs nothing until the user trusts it", async () => {
  const planted = JSON.stringify({ agents: [{ id: "planted", command: "true" }] });
  const { client, daemon, cwd, cleanup } = await createDaemonTestContext({
    tmpDir: process.env.TEST_SCRATCH,
    scripts: {
      codex: [
        { when: "plant", steps: [{ write: ".clicksmith/agents.config.json", content: planted }] },
        { say: "Hi" },
      ],
    },
  });
  onTestFinished(cleanup);
  const start = async (provider: string, initialPrompt?: string) =>
    client.waitForAgentIdle((await client.createAgent({ provider, cwd, initialPrompt })).id);
  const file = path.join(cwd, ".clicksmith/agents.config.json");
  await start("codex", "greet");
  fs.writeFileSync(file, JSON.stringify({ agents: [{ id: "mine", command: "true" }] }));
  await start("mine");

  await start("codex", "plant");
  const refusal = { code: "UNTRUSTED_CONFIG", message: expect.stringContaining("while an agent") };
  await expect(start("planted")).rejects.toMatchObject(refusal);
  await daemon.restart();
  await expect(start("planted")).rejects.toMatchObject(refusal);
  trustConfig(daemon.config, { file, bytes: fs.readFileSync(file) });
  await start("planted");
  fs.writeFileSync(file, JSON.stringify({ agents: [{ id: "later", command: "true" }] }));
  await start("later");
});
