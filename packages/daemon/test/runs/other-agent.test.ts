// A follow-up that names another provider than the run's.
import { expect, test } from "vitest";
import { scriptedProviders } from "../../dist/testing/scripted/providers.js";
import { bareDaemon, commitFiles, markAt, PAGE, scratchFolder } from "../helpers/bare-daemon.js";

const elements = [markAt("page.html", 3)];

function withModel() {
  const model = [
    { when: /(# Since[^]*)/, steps: [{ say: "{1}" }] },
    { write: "page.html", content: `<!-- Plans -->\n${PAGE}` },
    { say: "Commit message: Name the page" },
  ];
  const absent = { id: "absent", command: "sh", args: ["-c", "exit 1"] };
  return bareDaemon({ providers: [...scriptedProviders({ model }, scratchFolder()), absent] });
}

test("direct edits on top of an agent's result, which keeps its message, and the agent is told once", async () => {
  const { run, followUp, ok, refused, read } = await withModel();
  const { runId, conversationId } = await run("Name it", { agentId: "model" }, { elements });
  expect(await followUp(runId, "text #1 Try", { agentId: "direct" })).toMatchObject({
    status: "plan-ready",
    agentId: "model",
    conversationId,
    message: "Name the page",
    turns: [{ turn: 1 }, { agentId: "direct" }],
  });
  expect(await followUp(runId, "Not an edit", { agentId: "direct" })).toMatchObject({ status: "error" });
  expect(await refused(`POST /follow-up/${runId}`, { prompt: "Hi", agentId: "absent" })).toMatchObject({
    code: "RUN_STATE",
  });

  const told = (await followUp(runId, "Go on")).turns[3].reply;
  expect(told).toMatch(/exact edits[^]*page.html:4`: Change the text to `Try`[^]*# Marks/);
  expect(told).not.toContain("Not an edit");
  expect((await followUp(runId, "And on", { fromTurn: 4 })).turns[4].reply).not.toContain("exact edits");
  await ok(`POST /apply/${runId}`, { turn: 4 });
  expect(read("page.html")).toBe(`<!-- Plans -->\n${PAGE.replace("Buy", "Try")}`);

  const next = await followUp(runId, "class #1 +big", { agentId: "direct" });
  expect(next).toMatchObject({ agentId: "model", conversationId, turns: [{ agentId: "direct" }] });
  expect((await followUp(next.runId, "More")).turns[1].reply).toContain("Add the class `big`");
});

test("a model takes over a run of exact edits, and hears of them and of the marks", async () => {
  const { run, followUp, ok } = await withModel();
  const first = await run("text #1 Try", { agentId: "direct" }, { elements });
  const taken = await followUp(first.runId, "Make #1 red", { agentId: "model" });
  expect(taken).toMatchObject({ agentId: "model", turns: [{ agentId: "direct" }, { turn: 2 }] });
  expect(taken.conversationId).not.toBe(first.conversationId);
  expect(taken.turns[1].reply).toMatch(/Change the text to `Try`[^]*## Mark #1/);
  expect(await ok(`GET /run/${first.runId}/diff`)).toContain("+  <button>Try</button>");
  expect((await followUp(first.runId, "Redder")).agentId).toBe("model");
});

test("a model takes over from one that never answered, and hears the request", async () => {
  const { run, followUp } = await withModel();
  const { runId } = await run("Make it red", { agentId: "absent" });
  expect((await followUp(runId, "Try again", { agentId: "model" })).turns[1].reply).toContain("Make it red");
});

test("an exact edit does not swallow what the model has to hear, nor keep the message of a dropped change", async () => {
  const { run, followUp, ok } = await withModel();
  const exact = (runId, more = {}) => followUp(runId, "class #1 +big", { agentId: "direct", ...more });
  const told = async (runId) => (await followUp(runId, "Go on")).turns.at(-1).reply;
  const { runId } = await run("Name it", { agentId: "model" }, { elements });

  expect((await exact(runId, { files: [] })).message).toBe("Update page.html");
  await followUp(runId, "class #1 +bold", { agentId: "direct" });
  expect(await told(runId)).toMatch(/dropped some or all[^`]*```text\npage.html/);
  expect(await told(runId)).not.toContain("dropped");

  await exact(runId, { fromTurn: 1 });
  expect(await told(runId)).toMatch(/after your turn 1\.[^]*was undone:[^]*Go on/);
  expect(await told(runId)).not.toContain("undone");

  await ok(`POST /apply/${runId}`);
  const next = await exact(runId);
  expect(await told(next.runId)).toContain("applied your earlier change");
  expect(await told(next.runId)).not.toContain("applied");
});

test("a merge that came before an exact edit is told to the model", async () => {
  const { run, followUp, refused, root } = await withModel();
  const { runId } = await run("Name it", { agentId: "model" }, { elements });
  commitFiles(root, { "page.html": `<!-- Mine -->\n${PAGE}` });
  await refused(`POST /apply/${runId}`);
  await followUp(runId, "class #1 +big", { agentId: "direct" });
  expect((await followUp(runId, "Go on")).turns.at(-1).reply).toContain("your change was merged");
});
