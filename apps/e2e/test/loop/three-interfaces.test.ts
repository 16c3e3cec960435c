import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { callTool, connectMcp } from "../../src/support/mcp-stdio.js";
import { APP, EDIT, git, listen, project } from "../cli/helpers.js";

const CHANGED = APP.replace(">Buy<", ">Buy now<");
const REQUEST = { prompt: "text #1 Buy now", execution: { agentId: "direct" } };
const MARK = {
  app: { url: "http://localhost:5173/", route: "/" },
  element: { locator: { kind: "source", file: "src/App.jsx", line: 5 }, el: { tag: "button", text: "Buy" } },
};

function mainTree(root: string) {
  return {
    head: git(root, "rev-parse", "HEAD"),
    status: git(root, "status", "--porcelain"),
    index: fs.readFileSync(path.join(root, ".git/index"), "hex"),
    app: fs.readFileSync(path.join(root, "src/App.jsx"), "utf8"),
  };
}

function expectPlanInWorktree(root: string, before, run) {
  const { runId } = run;
  expect(run).toMatchObject({
    status: "plan-ready",
    mode: "plan",
    files: [{ path: "src/App.jsx", status: "modified" }],
  });
  expect(run.sandbox).toMatchObject({
    path: path.join(root, ".clicksmith/worktrees", runId),
    branch: `clicksmith/${runId}`,
  });
  expect(git(root, "worktree", "list")).toContain(run.sandbox.path);
  expect(fs.readFileSync(path.join(run.sandbox.path, "src/App.jsx"), "utf8")).toBe(CHANGED);
  const folder = path.join(root, ".clicksmith/runs", runId);
  expect(fs.readdirSync(folder)).toEqual(
    expect.arrayContaining(["bundle.json", "plan.md", "diff.patch", "agent.log", "run.json"]),
  );
  expect(fs.readFileSync(path.join(folder, "plan.md"), "utf8")).toContain("Buy now");
  expect(mainTree(root)).toEqual(before);
}

async function expectAppliedAndCleanedUp(root: string, before, run, commit: string) {
  expect(mainTree(root)).toMatchObject({ head: commit, status: "", app: CHANGED });
  expect(git(root, "rev-parse", "HEAD^")).toBe(before.head);
  expect(run).toMatchObject({
    status: "applied",
    revert: { previousHead: before.head, appliedCommit: commit },
  });
  await expect.poll(() => fs.existsSync(run.sandbox.path)).toBe(false);
  await expect.poll(() => git(root, "branch", "--list", run.sandbox.branch)).toBe("");
}

test("the loop over HTTP and WebSocket, with the marks read over MCP", async () => {
  const { repo, cli } = await project();
  const before = mainTree(repo.root);
  const daemon = listen(cli.run(["daemon", "--port", "0", "--json"]));
  await expect.poll(() => daemon.stdout).toContain("\n");
  const { url } = JSON.parse(daemon.stdout);
  const headers = { authorization: `Bearer ${(await cli.ok("token")).trim()}` };
  const call = async (method: string, route: string, body?: object) => {
    const json = body && {
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const answer = await fetch(url + route, { method, headers, ...json });
    expect(answer.status).toBe(200);
    return answer.json();
  };
  const listenAt = async (route: string) => {
    const socket = new WebSocket(url.replace("http", "ws") + route, { headers });
    onTestFinished(() => socket.close());
    const frames = [];
    socket.on("message", (data: Buffer) => frames.push(JSON.parse(data.toString())));
    await once(socket, "message");
    return { socket, frames, types: () => frames.map(({ type }) => type) };
  };
  const live = await listenAt("/ws");

  const { sessionId } = await call("POST", "/capture", MARK);
  await call("POST", "/capture", MARK);
  expect(await call("DELETE", `/element/${sessionId}/2`)).toEqual({ removed: true });
  expect((await call("GET", `/session/${sessionId}`)).elements).toMatchObject([
    { id: 1, el: { text: "Buy" } },
  ]);

  const mcp = await connectMcp(path.join(repo.root, "src"));
  onTestFinished(() => mcp.close());
  expect(await callTool(mcp, "list_elements")).toMatchObject({
    sessionId,
    elements: [{ id: 1, locator: MARK.element.locator }],
  });
  expect(JSON.stringify(await callTool(mcp, "get_element_by_id", { id: 1 }))).toContain(">Buy</button>");

  const { runId } = await call("POST", "/submit", { sessionId, ...REQUEST });
  await expect.poll(live.types).toContain("agent-done");
  expect(await callTool(mcp, "get_latest_request")).toMatchObject({ runId, prompt: REQUEST.prompt });
  expectPlanInWorktree(repo.root, before, await call("GET", `/run/${runId}`));

  const { commit } = await call("POST", `/apply/${runId}`);
  await expectAppliedAndCleanedUp(repo.root, before, await call("GET", `/run/${runId}`), commit);
  await expect.poll(live.types).toContain("apply-done");
  const story = [
    "capture-ack",
    "element-removed",
    "agent-started",
    "agent-log",
    "plan-ready",
    "agent-done",
    "apply-started",
    "apply-done",
  ];
  expect([...new Set(live.types())].filter((type) => story.includes(type))).toEqual(story);

  const late = await listenAt("/ws?live=0");
  late.socket.send(JSON.stringify({ type: "subscribe", runId }));
  await expect.poll(late.types).toContain("subscribed");
  expect(late.frames.filter((frame) => frame.runId)).toEqual(live.frames.filter((frame) => frame.runId));
});

test("the loop through the client", async () => {
  const { repo, cli } = await project();
  const before = mainTree(repo.root);
  const client = await cli.client();

  const { sessionId } = await client.capture(MARK);
  const { runId } = await client.submit({ sessionId, ...REQUEST });
  expectPlanInWorktree(repo.root, before, await client.waitForRun(runId));

  const { commit } = await client.apply(runId, { message: "Say when to buy" });
  await expectAppliedAndCleanedUp(repo.root, before, await client.getRun(runId), commit);
  expect(git(repo.root, "log", "-1", "--format=%s")).toBe("Say when to buy");
});

test("the loop through the CLI", async () => {
  const { repo, cli } = await project();
  const before = mainTree(repo.root);

  const { stdout, stderr, exitCode } = await cli.run(EDIT);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^diff --git a\/src\/App.jsx[^]*\n\+ +<button className="plain">Buy now</);
  const run = await cli.json("show");
  expect(stderr).toContain(`clicksmith apply ${run.runId}`);
  expectPlanInWorktree(repo.root, before, run);

  const { commit } = await cli.json("apply", run.runId.slice(0, 4));
  await expectAppliedAndCleanedUp(repo.root, before, await cli.json("show"), commit);
});
