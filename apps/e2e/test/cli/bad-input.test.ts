import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { APP, commandIn, EDIT, git, nodeProvider, project, scratch } from "./helpers.js";

const refused = (code: string, words: string) => ({
  exitCode: 1,
  code,
  error: expect.stringContaining(words),
});

test("a wrong id, place, provider or program gets its code, the cause and the way out", async () => {
  const ghost = { id: "ghost", command: "no-such-program-here" };
  const { cli, refusal } = await project({ config: { agents: [ghost] } });

  expect(await refusal("apply")).toMatchObject(refused("RUN_NOT_FOUND", "clicksmith ls"));
  expect(await refusal("show", "../x")).toMatchObject(refused("RUN_NOT_FOUND", '"../x"'));
  expect(await refusal("agent", "send", "zz", "Hi")).toMatchObject(refused("AGENT_NOT_FOUND", "agent ls"));
  expect(await refusal("run", "Go", "--agent", "gpt")).toMatchObject(refused("UNKNOWN_PROVIDER", "direct"));
  expect(await refusal("run", "Go", "--agent", "ghost")).toMatchObject(
    refused("AGENT_NOT_INSTALLED", ghost.command),
  );
  expect(await refusal(...EDIT, "--base", "nowhere")).toMatchObject(refused("UNKNOWN_REF", "nowhere"));
  expect(await refusal("run", "Go", "--at", "App.jsx:1")).toMatchObject(
    refused("NOT_FOUND", "current folder"),
  );
  expect(await refusal("run", "Go", "--at", "src/App.jsx:9")).toMatchObject(
    refused("BAD_REQUEST", "has 8 lines"),
  );
  expect(await refusal("run", "Go", "--at", `${process.execPath}:1`)).toMatchObject(
    refused("BAD_REQUEST", "outside"),
  );
  expect(await refusal("run", "Go", "--image", "shot.png")).toMatchObject(refused("NOT_FOUND", "shot.png"));
  expect(await cli.json("ls")).toEqual({ runs: [] });
});

test("an empty id, as from an unset variable, does not mean the newest run", async () => {
  const { cli, repo, refusal } = await project();
  const { runId } = await cli.json(...EDIT);
  expect(await refusal("apply", "")).toMatchObject({ exitCode: 2 });
  expect(await refusal("follow-up", runId)).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining("is a run"),
  });
  expect(repo.read("src/App.jsx")).toBe(APP);
});

test("a dirty tree is listed, and the marks survive that and a wrong body", async () => {
  const { cli, repo } = await project();
  repo.write({ "notes.txt": "mine\n" });
  const { exitCode, stdout, stderr } = await cli.run(EDIT);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
  expect(stderr).toMatch(/notes\.txt[^]*--include-uncommitted/);

  const client = await cli.client();
  const element = { locator: { kind: "source", file: "src/App.jsx", line: 5 }, el: { tag: "button" } };
  const { sessionId } = await client.capture({ app: { url: "http://localhost/", route: "/" }, element });
  const submit = (execution) =>
    client.submit({ sessionId, prompt: "text #1 Buy now", execution: { agentId: "direct", ...execution } });
  await expect(submit({})).rejects.toMatchObject({ code: "DIRTY_TREE" });
  await expect(submit({ isolaton: "inplace" })).rejects.toMatchObject({
    code: "BAD_REQUEST",
    message: expect.stringContaining("isolaton"),
  });
  const { runId } = await submit({ includeUncommitted: true });
  expect((await client.waitForRun(runId)).files).toEqual([{ path: "src/App.jsx", status: "modified" }]);
});

test("a broken config stops the daemon that a command starts, with the file and the place", async () => {
  const { cli, repo, refusal } = await project();
  repo.write({ ".clicksmith/agents.config.json": '{\n  "agents": [}\n' });
  expect(await refusal("ls")).toMatchObject({
    exitCode: 1,
    code: "INVALID_CONFIG",
    error: expect.stringMatching(/agents\.config\.json.*2/),
  });
  expect(await cli.json("status")).toMatchObject({ running: false });

  repo.write({ ".clicksmith/agents.config.json": '\uFEFF{\r\n  // Mended\r\n  "agents": [],\r\n}\r\n' });
  expect(await cli.json("ls")).toEqual({ runs: [] });
});

test("a tracked config works only after trust has shown it, and until it changes", async () => {
  const config = (word: string) => ({
    ".clicksmith/agents.config.json": JSON.stringify({
      agents: [nodeProvider("mine", `console.log("${word}")`)],
    }),
  });
  const { cli, repo, refusal } = await project({ files: config("first") });
  const run = ["run", "Go", "--agent", "mine"];
  expect(await refusal(...run)).toMatchObject(refused("UNTRUSTED_CONFIG", "clicksmith trust"));
  expect(await refusal("trust")).toMatchObject({ exitCode: 1, trusted: false });
  expect((await cli.run(["trust"])).exitCode).toBe(1);
  expect(await refusal(...run)).toMatchObject({ code: "UNTRUSTED_CONFIG" });
  expect(await cli.ok("trust", "--yes")).toContain("first");
  expect((await cli.json(...run)).plan).toContain("first");

  repo.write(config("second"));
  expect(await refusal(...run)).toMatchObject({ code: "UNTRUSTED_CONFIG" });
});

test("a busy port is named", async () => {
  const { refusal } = await project();
  const other = net.createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  const port = String(other.address().port);
  expect(await refusal("daemon", "--port", port)).toMatchObject(refused("PORT_IN_USE", port));
});

test("a folder that is no repository, and one with no commit", async () => {
  const folder = scratch();
  const { cli, refusal } = commandIn(folder);
  expect(await refusal("run", "Go", "--agent", "direct")).toMatchObject(
    refused("NOT_A_REPOSITORY", "git init"),
  );

  await cli.stop();
  git(folder, "init", "-q");
  expect(await refusal("run", "Go", "--agent", "direct")).toMatchObject(refused("NO_COMMITS", "ommit"));
});

test("a config in a folder that is no repository runs nothing until it is trusted", async () => {
  const folder = scratch();
  const marker = path.join(folder, "ran");
  const agents = [{ id: "claude", command: "sh", args: ["-c", `touch '${marker}'`] }];
  fs.mkdirSync(path.join(folder, ".clicksmith"));
  fs.writeFileSync(path.join(folder, ".clicksmith/agents.config.json"), JSON.stringify({ agents }));
  const { cli } = commandIn(folder);
  expect((await cli.run(["doctor"])).stdout).toContain("clicksmith trust");
  expect(fs.existsSync(marker)).toBe(false);
  await cli.ok("trust", "--yes");
  await cli.run(["doctor"]);
  expect(fs.existsSync(marker)).toBe(true);
});
