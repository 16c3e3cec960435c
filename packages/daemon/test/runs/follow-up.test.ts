import { expect, test } from "vitest";
import { scriptedProviders } from "../../dist/testing/scripted/providers.js";
import {
  APP,
  bareDaemon,
  commitFiles,
  git,
  markAt,
  scratchFolder,
  writeFiles,
} from "../helpers/bare-daemon.js";

const SHOW_BRIEF = 'cat "$CLICKSMITH_INSTRUCTION_FILE"';

test("each turn's result is kept, and an earlier one can be applied", async () => {
  const { run, followUp, ok, refused, read } = await bareDaemon();
  const { runId } = await run("echo two >> a.txt");
  expect(await followUp(runId, "echo three >> a.txt")).toMatchObject({
    runId,
    turn: 2,
    turns: [{ turn: 1 }, { turn: 2 }],
  });
  expect(await ok(`GET /run/${runId}/diff`)).toContain("+two\n+three");
  expect(await ok(`GET /run/${runId}/diff?turn=1`)).not.toContain("three");
  expect(await refused(`POST /apply/${runId}`, { turn: 5 })).toMatchObject({
    status: 404,
    code: "TURN_NOT_FOUND",
  });

  await ok(`POST /apply/${runId}`, { turn: 1 });
  expect(read("a.txt")).toBe("one\ntwo\n");
  expect(await refused(`POST /apply/${runId}`, { turn: 2 })).toMatchObject({ code: "RUN_STATE" });
});

test("going back to a turn undoes the later ones, and the agent is told which", async () => {
  const { run, followUp, ok, read } = await bareDaemon();
  const { runId } = await run("echo two >> a.txt");
  await followUp(runId, "echo wrong >> a.txt; touch stray");
  await followUp(runId, `echo right >> a.txt; ${SHOW_BRIEF}`, { fromTurn: 1 });
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(/was undone:\s+```text\necho wrong/);

  await followUp(runId, SHOW_BRIEF);
  const lastBrief = (await ok(`GET /run/${runId}/plan`)).split("\n---\n").at(-1);
  expect(lastBrief).toContain("echo right");
  expect(lastBrief).not.toContain("echo wrong");
  expect((await ok(`GET /run/${runId}`)).files).toEqual([{ path: "a.txt", status: "modified" }]);
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("one\ntwo\nright\n");
});

test("after a conflict, a follow-up merges with today's tree, and markers are never applied", async () => {
  const { run, followUp, ok, refused, read, root } = await bareDaemon();
  const { runId } = await run("echo agent > a.txt");
  const head = commitFiles(root, { "a.txt": "user\n" });
  const conflict = { status: 409, code: "CONFLICT", applied: false, conflicts: ["a.txt"] };
  expect(await refused(`POST /apply/${runId}`)).toMatchObject(conflict);
  expect(await ok(`GET /run/${runId}`)).toMatchObject({ status: "apply-error" });

  expect(await followUp(runId, `cat a.txt; ${SHOW_BRIEF}`)).toMatchObject({
    baseCommit: head,
    sandbox: { baseCommit: head },
  });
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(/<<<<<<<[^]*Resolve the conflicts/);
  expect(await refused(`POST /apply/${runId}`)).toMatchObject(conflict);
  expect(read("a.txt")).toBe("user\n");

  await followUp(runId, "echo both > a.txt");
  expect(await ok(`POST /apply/${runId}`)).toEqual({ applied: true, commit: git(root, "rev-parse", "HEAD") });
  expect(read("a.txt")).toBe("both\n");
});

test.each([true, false])(
  "after an apply with commit:%s, the conversation goes on in a run of its own",
  async (commit) => {
    const { run, followUp, ok, refused, read } = await bareDaemon();
    const first = await run("echo two >> a.txt");
    await ok(`POST /apply/${first.runId}`, { commit });
    const second = await followUp(first.runId, "cat a.txt > copy.txt");
    expect(second.runId).not.toBe(first.runId);
    expect(second).toMatchObject({
      conversationId: first.conversationId,
      sandbox: { path: first.sandbox.path },
      files: [{ path: "copy.txt" }],
    });
    expect(await refused(`POST /follow-up/${first.runId}`, { prompt: "true" })).toMatchObject({
      code: "RUN_STATE",
      error: expect.stringContaining(second.runId),
    });
    await ok(`POST /apply/${second.runId}`);
    expect(read("copy.txt")).toBe("one\ntwo\n");
  },
);

test("a follow-up's marks are placed in the sandbox's lines", async () => {
  const { run, followUp, ok } = await bareDaemon();
  const { runId } = await run("{ echo '<!-- new -->'; cat page.html; } > t && mv t page.html");
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("page.html", 3) });
  await followUp(runId, SHOW_BRIEF, { sessionId });
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(/page\.html:4[^]*> 4 \| {3}<button>/);
  expect(await ok(`GET /session/${sessionId}`)).toMatchObject({ status: "submitted" });
});

test("after turns that failed before the agent heard of them, a follow-up hands over their requests and marks", async () => {
  const providers = scriptedProviders({ claude: [{ say: "{prompt}" }] }, scratchFolder());
  const { run, followUp, ok, root } = await bareDaemon({ providers });
  const configure = (setup: string) =>
    writeFiles(root, { ".clicksmith/agents.config.json": JSON.stringify({ setup }) });
  configure("false");
  const elements = [markAt("page.html", 3)];
  const { runId } = await run("Make #1 blue", { agentId: "claude" }, { app: APP, elements });
  expect(await followUp(runId, "Once more")).toMatchObject({ status: "error" });
  configure("true");
  await followUp(runId, "Try again");
  await followUp(runId, "Thanks");

  const [retry, later] = (await ok(`GET /run/${runId}/plan`)).split("\n---\n");
  expect(retry).toMatch(/# Request\s+Try again[^]*Make #1 blue[^]*Once more[^]*## Mark #1/);
  expect(later).not.toContain("#1");
});

test("a follow-up's marks stay with the run when its turn ends before the agent starts", async () => {
  const { run, followUp, ok, root } = await bareDaemon();
  writeFiles(root, { ".clicksmith/agents.config.json": '{"setup":"false"}' });
  const { runId } = await run("true");
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("page.html", 3) });
  expect(await followUp(runId, "echo new", { sessionId })).toMatchObject({ status: "error" });
  expect(await ok(`GET /run/${runId}/bundle`)).toMatchObject({
    sessionId,
    prompt: "echo new",
    elements: [{ id: 1 }],
  });
});

test("a follow-up merges a conflict that no apply has met yet, and takes in no other uncommitted work", async () => {
  const { run, followUp, ok, read, root } = await bareDaemon();
  const { runId, baseCommit } = await run("echo agent > a.txt");
  writeFiles(root, { "page.html": "mine\n" });
  expect(await followUp(runId, "true")).toMatchObject({ baseCommit, includeUncommitted: false });

  writeFiles(root, { "a.txt": "user\n" });
  const merged = await followUp(runId, "grep -q '<<<<<<<' a.txt && echo both > a.txt");
  expect(merged).toMatchObject({ status: "plan-ready", includeUncommitted: true });
  expect(await ok(`POST /apply/${runId}`)).toEqual({ applied: true });
  expect([read("a.txt"), read("page.html")]).toEqual(["both\n", "mine\n"]);
});

test("the commit message tells of the whole change, not of its last turn", async () => {
  const { run, followUp } = await bareDaemon();
  const elements = [markAt("page.html", 3)];
  const { runId, message } = await run("text #1 Order", { agentId: "direct" }, { elements });
  expect(message).toContain("Order");
  expect(await followUp(runId, "dance #1")).toMatchObject({ status: "error", message });
  expect(await followUp(runId, "class #1 +big")).toMatchObject({
    status: "plan-ready",
    message: "Update page.html",
  });
});
