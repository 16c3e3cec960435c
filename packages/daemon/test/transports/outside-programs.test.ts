// What the author of a program sends and sets up, knowing only the protocol.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { APP, bareDaemon, git, markAt, PAGE, scratchFolder, writeFiles } from "../helpers/bare-daemon.js";

const CONFIG = ".clicksmith/agents.config.json";

test("null stands for a field that is left out, and stays where it is data", async () => {
  const { ok, refused, socket } = await bareDaemon();
  const hints = {
    frameworkHints: { key: null },
    conditions: { viewport: { w: 1, h: 1 }, mediaQueries: { print: false } },
  };
  const el = { tag: "a", role: null, attrs: { id: null, href: "/" } };
  const { element } = await ok("POST /capture", {
    sessionId: null,
    app: { ...APP, page: null },
    element: markAt("a.txt", 1, {
      ...hints,
      el,
      near: null,
      owners: [{ name: null, file: "a.txt", line: 1 }],
    }),
  });
  expect(element).toMatchObject(hints);
  expect([element.el, element.owners]).toEqual([
    { tag: "a", attrs: { href: "/" } },
    [{ file: "a.txt", line: 1 }],
  ]);
  await ok("POST /run", { prompt: "true", images: null, execution: { agentId: "sh", baseRef: null } });
  expect(await refused("POST /run", { prompt: null })).toMatchObject({
    status: 400,
    error: expect.stringContaining("prompt"),
  });

  const { send, until } = await socket("?live=0");
  send({ type: "session", id: null, message: { type: "cancel_agent_request", agentId: "nope" } });
  expect((await until("session", 2)).message.payload).toMatchObject({ code: "AGENT_NOT_FOUND" });
});

test("a request that offers HTTP/2 is answered in HTTP/1.1", async () => {
  const { url, config } = await bareDaemon();
  const headers = { authorization: `Bearer ${config.token}`, connection: "Upgrade", upgrade: "h2c" };
  const request = http.request(`${url}/capture`, { method: "POST", headers, agent: false });
  const [response] = await once(
    request.end(JSON.stringify({ app: APP, element: markAt("a.txt", 1) })),
    "response",
  );
  expect(await json(response)).toMatchObject({ element: { id: 1 } });
});

test("an edit to allowedOrigins counts for the very next socket", async () => {
  const { url, config, root } = await bareDaemon();
  const origin = "http://localhost:3000";
  const connect = (allowedOrigins: string[]) => {
    writeFiles(root, { [CONFIG]: JSON.stringify({ allowedOrigins }) });
    const protocols = ["clicksmith.v1", `bearer.${config.token}`];
    return once(new WebSocket(`${url.replace("http", "ws")}/ws`, protocols, { origin }), "open");
  };
  await connect([origin]);
  await expect(connect([])).rejects.toThrow("403");
});

test("a listener that throws stops no run, and no other listener", async () => {
  const { service, run, socket } = await bareDaemon({ logLevel: "silent" });
  service.events.listen(() => {
    throw new Error("Broken");
  });
  const { until } = await socket();
  expect(await run("echo hello")).toMatchObject({ status: "plan-ready" });
  expect(await until("agent-done")).toMatchObject({ seq: 4 });
});

test.each([
  ["in the project", (root: string) => path.join(root, ".clicksmith")],
  ["in a temporary folder", () => scratchFolder()],
])("with the state kept elsewhere, a script %s gets every placeholder and variable", async (_, folderOf) => {
  const storageRoot = scratchFolder();
  const { run, ok, root } = await bareDaemon({ storageRoot });
  const script = path.join(folderOf(root), "agent.cjs");
  const args = [
    "{prompt}",
    "{agentPrompt}",
    "{instructionFile}",
    "{bundlePath}",
    "{mode}",
    "{cwd}",
    "{mcpServer}",
  ];
  writeFiles(root, {
    [CONFIG]: JSON.stringify({ agents: [{ id: "own", command: "node", args: [script, ...args] }] }),
  });
  fs.writeFileSync(
    script,
    `const read = (file) => require("fs").readFileSync(file, "utf8");
     const args = process.argv.slice(2);
     console.log(JSON.stringify({ args, env: process.env, cwd: process.cwd(), files: args.slice(2, 4).map(read) }));`,
  );
  const prompt = "Keep {mode} and $HOME";
  const { runId, sandbox } = await run(prompt, { agentId: "own" });
  const seen = JSON.parse(await ok(`GET /run/${runId}/plan`));
  const bundlePath = path.join(storageRoot, "runs", runId, "bundle.json");
  expect(seen).toMatchObject({
    args: [
      prompt,
      seen.files[0],
      seen.env.CLICKSMITH_INSTRUCTION_FILE,
      bundlePath,
      "plan",
      sandbox.path,
      expect.stringContaining("mcpServers"),
    ],
    cwd: sandbox.path,
    env: {
      CLICKSMITH_RUN_ID: runId,
      CLICKSMITH_STATE_DIR: storageRoot,
      CLICKSMITH_BUNDLE_PATH: bundlePath,
      CLICKSMITH_MODE: "plan",
      CLICKSMITH_ISOLATION: "worktree",
    },
  });
  expect(JSON.parse(seen.files[1])).toMatchObject({ v: 5, prompt });
});

test("with the state kept elsewhere, a config that git tracks still needs trust", async () => {
  const { refused, root } = await bareDaemon({ storageRoot: scratchFolder() });
  writeFiles(root, { [CONFIG]: '{"setup":"true"}' });
  git(root, "add", CONFIG);
  expect(await refused("GET /providers")).toMatchObject({ code: "UNTRUSTED_CONFIG" });
});

test("over MCP, a mark follows its line, and a follow-up's marks come with their prompt", async () => {
  const { ok, run, followUp, root, config } = await bareDaemon();
  const latest = await latestRequestIn(root, config);
  const { runId } = await run("true");
  const { sessionId } = await ok("POST /capture", { app: APP, element: markAt("page.html", 3) });
  writeFiles(root, { "page.html": `<!-- new -->\n${PAGE}` });
  expect((await latest()).elements).toMatchObject([
    { locator: { line: 4 }, source: expect.stringContaining("> 4 |   <button>") },
  ]);
  await followUp(runId, "echo more", { sessionId });
  expect(await latest()).toMatchObject({ sessionId, runId, prompt: "echo more" });
});

test.each(["worktree", "branch"])(
  "over MCP, a %s outside the project finds its own run",
  async (isolation) => {
    const { run, root, config } = await bareDaemon();
    writeFiles(root, { [CONFIG]: JSON.stringify({ worktreeDir: scratchFolder() }) });
    const { runId, sandbox } = await run("true", { isolation }, { elements: [markAt("page.html", 3)] });
    await run("echo newer");
    const latest = await latestRequestIn(sandbox.path, config);
    expect(await latest()).toMatchObject({
      runId,
      elements: [{ source: expect.stringContaining("<button>") }],
    });
  },
);

async function latestRequestIn(cwd: string, { mcpScript }: { mcpScript: string }) {
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [mcpScript], cwd }));
  return async () => JSON.parse((await client.callTool({ name: "get_latest_request" })).content[0].text);
}
