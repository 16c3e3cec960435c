import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { APP, bareDaemon, commitFiles, markAt, PAGE, typesOf, writeFiles } from "./helpers/bare-daemon.js";

const button = markAt("page.html", 3);
const sh = { agentId: "sh" };

test("marks join the active session of their origin and route, or the one that they name", async () => {
  const { ok } = await bareDaemon();
  const capture = (app, sessionId?) => ok("POST /capture", { sessionId, app, element: button });
  const { sessionId } = await capture(APP);
  expect(await capture({ ...APP, url: `${APP.url}?tab=2` })).toMatchObject({
    sessionId,
    element: { id: 2, scope: "instance" },
  });
  const otherRoute = await capture({ ...APP, route: "/" });
  const otherOrigin = await capture({ ...APP, url: "http://localhost:3000/pricing" });
  expect(await capture({ ...APP, route: "/about" }, sessionId)).toMatchObject({
    sessionId,
    element: { id: 3, route: "/about" },
  });

  const { sessions } = await ok("GET /sessions");
  expect(sessions.map(({ id }) => id)).toEqual([otherOrigin.sessionId, otherRoute.sessionId, sessionId]);
  expect(await ok("GET /health")).toMatchObject({ activeSessions: 3 });
});

test("a removed mark's number is not used again, and screenshots and events outlive a restart", async () => {
  const first = await bareDaemon();
  const screenshot = "data:image/png;base64,AAAA";
  const { sessionId } = await first.ok("POST /capture", { app: APP, element: { ...button, screenshot } });
  await first.ok("POST /capture", { app: APP, element: button });
  expect(await first.ok(`DELETE /element/${sessionId}/2`)).toEqual({ removed: true });
  expect(await first.ok(`DELETE /element/${sessionId}/2`)).toEqual({ removed: false });
  await first.ok(`PATCH /element/${sessionId}/1`, { scope: "component" });

  const { ok, history } = await first.restart();
  await ok("POST /capture", { app: APP, element: button });
  expect((await ok(`GET /session/${sessionId}`)).elements).toMatchObject([
    { id: 1, screenshot, scope: "component" },
    { id: 3 },
  ]);
  expect(typesOf(await history({ sessionId, after: { [sessionId]: 1 } }))).toEqual([
    "capture-ack",
    "element-removed",
    "element-updated",
    "capture-ack",
  ]);
});

test("an unsubmitted session expires after 24 hours, with its files; a submitted one stays", async () => {
  const { ok, refused, settled, root } = await bareDaemon();
  const kept = await ok("POST /capture", { app: APP, element: button });
  await settled(
    (await ok("POST /submit", { sessionId: kept.sessionId, prompt: "true", execution: sh })).runId,
  );
  const { sessionId } = await ok("POST /capture", { app: APP, element: button });
  const { createdAt, expiresAt } = await ok(`GET /session/${sessionId}`);
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(86_400_000);

  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(expiresAt) });
  expect(await refused(`GET /session/${sessionId}`)).toMatchObject({
    status: 404,
    code: "SESSION_NOT_FOUND",
  });
  expect(fs.readdirSync(path.join(root, ".clicksmith/sessions")).join()).not.toContain(sessionId);
  expect(await ok(`GET /session/${kept.sessionId}`)).toMatchObject({ status: "submitted" });
});

test("simultaneous captures lose none, up to the limit of a session", async () => {
  const { ok, refused } = await bareDaemon();
  const capture = () => ok("POST /capture", { app: APP, element: button });
  const answers = [
    ...(await Promise.all(Array.from({ length: 200 }, capture))),
    ...(await Promise.all(Array.from({ length: 300 }, capture))),
  ];
  expect(new Set(answers.map(({ element }) => element.id)).size).toBe(500);
  expect(await refused("POST /capture", { app: APP, element: button })).toMatchObject({
    status: 413,
    code: "TOO_MANY_MARKS",
  });
  expect((await ok(`GET /session/${answers[0].sessionId}`)).elements).toHaveLength(500);
});

test("huge screenshots come back whole up to a session's limit, and a list leaves out those past it", async () => {
  const { ok, refused } = await bareDaemon();
  const shot = (letter: string) => `data:image/png;base64,${letter.repeat(15_000_000)}`;
  const withShot = (letter: string, app = APP) => ({
    app,
    element: markAt("a.txt", 1, { screenshot: shot(letter) }),
  });
  const older = await ok("POST /capture", withShot("Z", { ...APP, route: "/older" }));
  for (const letter of "ABCD") await ok("POST /capture", withShot(letter));
  expect(await refused("POST /capture", withShot("E"))).toMatchObject({
    status: 413,
    error: expect.stringContaining("64 MB"),
  });

  const lettersOf = ({ elements }) =>
    elements.map(({ screenshot }) => screenshot === shot(screenshot?.at(-1) ?? "") && screenshot.at(-1));
  expect((await ok("GET /sessions")).sessions.map(lettersOf)).toEqual([["A", "B", "C", "D"], [false]]);
  expect(lettersOf(await ok(`GET /session/${older.sessionId}`))).toEqual(["Z"]);
});

test("a mark's text is cut at 500 characters, never inside one", async () => {
  const { ok } = await bareDaemon();
  const { element } = await ok("POST /capture", {
    app: APP,
    element: { ...button, el: { tag: "p", text: `a${"😀".repeat(400)}` } },
  });
  expect(element.el.text).toBe(`a${"😀".repeat(249)}`);
});

test("a mark follows its line to the submit, or is flagged stale", async () => {
  const { ok, root } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", { app: APP, element: button });
  await ok("POST /capture", { app: APP, element: markAt("page.html", 2) });
  commitFiles(root, {
    "page.html": `\uFEFF<!-- a -->\n<!-- b -->\n${PAGE.replace("  <h1>Plans</h1>\n", "")}`.replaceAll(
      "\n",
      "\r\n",
    ),
  });
  const { bundle } = await ok("POST /submit", { sessionId, prompt: "true", execution: sh });
  expect(bundle.elements[0].locator.line).toBe(4);
  expect(bundle.elements.map(({ stale }) => stale)).toEqual([undefined, true]);
});

test("every refused submit leaves the session as it was, and two at once make one run", async () => {
  const { ok, refused, request, root } = await bareDaemon();
  const { sessionId } = await ok("POST /capture", { app: APP, element: button });
  await ok("POST /capture", { app: APP, element: button });
  const before = await ok(`GET /session/${sessionId}`);
  const submit = (more) => refused("POST /submit", { sessionId, prompt: "true", execution: sh, ...more });

  expect(await submit({ prompt: " " })).toMatchObject({
    status: 400,
    code: "BAD_REQUEST",
    error: expect.stringContaining("prompt"),
  });
  expect(await submit({ prompt: "é".repeat(600_000) })).toMatchObject({ status: 413, code: "TOO_LARGE" });
  expect(await submit({ execution: { isolation: "docker" } })).toMatchObject({
    status: 400,
    error: expect.stringContaining("worktree"),
  });
  expect(await submit({ execution: { ...sh, autoApply: true } })).toMatchObject({
    status: 400,
    error: expect.stringContaining('"edit"'),
  });
  expect(await submit({ execution: { agentId: "nope" } })).toMatchObject({
    status: 400,
    code: "UNKNOWN_PROVIDER",
  });
  expect(await submit({ execution: { agentId: "claude" } })).toMatchObject({
    status: 409,
    code: "AGENT_NOT_INSTALLED",
  });
  expect(await submit({ execution: { ...sh, baseRef: "nope" } })).toMatchObject({
    status: 400,
    code: "UNKNOWN_REF",
  });
  expect(await submit({ elementIds: [9] })).toMatchObject({ status: 404, code: "ELEMENT_NOT_FOUND" });
  writeFiles(root, { "new.txt": "" });
  expect(await submit({})).toMatchObject({ status: 409, code: "DIRTY_TREE", files: ["new.txt"] });
  fs.rmSync(path.join(root, "new.txt"));
  expect(await ok(`GET /session/${sessionId}`)).toEqual(before);
  expect(await ok("GET /runs")).toEqual({ runs: [] });

  const both = await Promise.all(
    [1, 2].map(() => request("POST /submit", { sessionId, prompt: "true", execution: sh, elementIds: [2] })),
  );
  const [accepted, second] = both.toSorted((a, b) => a.status - b.status);
  expect(accepted.body.bundle).toMatchObject({ v: 5, elements: [{ id: 2 }] });
  expect(second.body.code).toBe("SESSION_SUBMITTED");
});
