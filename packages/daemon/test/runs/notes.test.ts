// Notes on marks, and follow-ups that wait for a turn to end.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { APP, bareDaemon, markAt } from "../helpers/bare-daemon.js";

const WAIT = "until [ -e go ]; do sleep 0.02; done; rm go";
const release = (run) => fs.writeFileSync(path.join(run.sandbox.path, "go"), "");
const mark = (more = {}, element = {}) => ({ app: APP, element: markAt("page.html", 3, element), ...more });

test("notes are set apart from the scope, stand in for a prompt, and are asked only once", async () => {
  const { ok, refused, settled, followUp } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", mark({}, { note: "Rounder" }));
  await ok("POST /capture", mark());
  const second = `PATCH /element/${sessionId}/2`;
  await ok(second, { scope: "component" });
  expect((await ok(second, { note: "Wrong" })).element).toMatchObject({ scope: "component", note: "Wrong" });
  expect((await ok(second, { note: " " })).element).not.toHaveProperty("note");
  expect(await refused(second, {})).toMatchObject({ status: 400 });
  expect(await refused(second, { note: "x".repeat(10_001) })).toMatchObject({ status: 400 });
  const submit = { sessionId, prompt: "", execution: { agentId: "brief" } };
  expect(await refused("POST /submit", { ...submit, elementIds: [2] })).toMatchObject({
    status: 400,
    error: expect.stringContaining("or a note"),
  });

  await ok(second, { note: "Bolder" });
  const { runId, bundle } = await ok("POST /submit", submit);
  expect(bundle.elements.map(({ note }) => note)).toEqual(["Rounder", "Bolder"]);
  expect(await settled(runId)).toMatchObject({ prompt: "#1: Rounder\n#2: Bolder", lastMarkId: 2 });
  expect(await ok(`GET /run/${runId}/plan`)).toMatch(/^# Request\n\n#1: Rounder\n#2: Bolder\n\n# Marks/);
  expect(await refused(`POST /follow-up/${runId}`, {})).toMatchObject({ status: 400 });
  expect((await followUp(runId, "Less")).turns[1].prompt).toBe("Less");

  const later = await ok("POST /capture", mark({ afterId: 2 }, { note: "Taller" }));
  const run = await followUp(runId, "Also", { sessionId: later.sessionId });
  expect([run.turns[2].prompt, run.lastMarkId]).toEqual(["Also\n\n#3: Taller", 3]);
});

test("queued follow-ups start in order, each with its own marks", async () => {
  const { ok, refused, start, read } = await bareDaemon();
  const runId = await start(`${WAIT}; echo two >> a.txt`);
  const queue = (prompt, more = {}) => ok(`POST /follow-up/${runId}`, { prompt, whenBusy: "queue", ...more });
  expect(await refused(`POST /follow-up/${runId}`, { prompt: "true" })).toMatchObject({ code: "RUN_BUSY" });
  const { sessionId } = await ok("POST /capture", mark({ afterId: 4 }, { note: "Rounder" }));
  await queue('grep -o "^## Mark #5" "$CLICKSMITH_INSTRUCTION_FILE" >> a.txt', { sessionId });
  await queue("echo unwanted >> a.txt");
  const run = await queue("echo last >> a.txt");
  expect(run).toMatchObject({ turn: 1, lastMarkId: 5, queued: { length: 3 } });
  expect(await ok(`GET /session/${sessionId}`)).toMatchObject({ status: "submitted" });
  expect(await ok(`DELETE /run/${runId}/queue/${run.queued[1].id}`)).toEqual({ removed: true });

  release(run);
  await expect.poll(() => ok(`GET /run/${runId}`)).toMatchObject({ turn: 3, status: "plan-ready" });
  expect(await ok(`DELETE /run/${runId}/queue/${run.queued[0].id}`)).toEqual({ removed: false });
  await ok(`POST /apply/${runId}`);
  expect(read("a.txt")).toBe("one\ntwo\n## Mark #5\nlast\n");
});

test("after a turn that did not succeed the queue waits for the user, across a restart too", async () => {
  const first = await bareDaemon();
  const runId = await first.start(WAIT);
  await first.ok(`POST /follow-up/${runId}`, { prompt: "echo later > a.txt", whenBusy: "queue" });
  expect(await first.refused(`POST /run/${runId}/queue`)).toMatchObject({ code: "RUN_BUSY" });
  const { ok, refused, settled, config } = await first.restart();
  expect(await ok(`GET /run/${runId}`)).toMatchObject({ status: "interrupted", queued: { length: 1 } });

  await ok(`POST /run/${runId}/queue`);
  expect(await settled(runId)).toMatchObject({ turn: 2, files: [{ path: "a.txt" }] });
  expect(await refused(`POST /run/${runId}/queue`)).toMatchObject({ code: "RUN_STATE" });
  expect(fs.readdirSync(path.join(config.userStateDir, "queued"))).toEqual([]);
});
