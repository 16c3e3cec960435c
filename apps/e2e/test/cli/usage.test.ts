import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BIN, Cli } from "../../src/support/cli.js";
import { scratch } from "./helpers.js";

const cli = new Cli(scratch());
const listed = (help: string) =>
  [...help.matchAll(/^ {2}(?!clicksmith)([a-z-]+) {2,}[A-Z]/gm)]
    .map(([, name]) => name)
    .filter((name) => name[0] !== "-");

test("every command has --json, help with an example, and a line in the manual", async () => {
  const top = listed(await cli.ok());
  const agent = listed(await cli.ok("agent", "--help"));
  const contract =
    "daemon stop status open token trust doctor mcp version run ls show diff logs follow-up preview apply revert discard cancel";
  expect(top).toEqual(expect.arrayContaining(contract.split(" ")));
  expect(agent.toSorted()).toEqual(
    "run ls send attach logs wait cancel mode resume rm allow deny".split(" ").sort(),
  );

  const manual = fs.readFileSync(new URL("../../../../docs/cli.md", import.meta.url), "utf8");
  for (const command of [
    ...top.filter((name) => name !== "agent"),
    ...agent.map((name) => `agent ${name}`),
  ]) {
    const help = await cli.ok("help", ...command.split(" "));
    expect(help).toContain("--json");
    expect(help).toContain(`Examples:\n  clicksmith ${command}`);
    expect(manual).toContain(`\`${command}`);
    for (const [flag] of help.matchAll(/(?<=^ {2}(-\w, )?)--(?!help)[a-z-]+/gm))
      expect(manual).toContain(flag);
  }
});

test("version, in each spelling", async () => {
  const { version } = JSON.parse(
    fs.readFileSync(new URL("../../../../packages/cli/package.json", import.meta.url), "utf8"),
  );
  expect(await cli.ok("version")).toBe(`${version}\n`);
  expect(await cli.json("--version")).toEqual({ version });
  expect(JSON.parse(await cli.ok("--json", "version"))).toEqual({ version });
});

test("the everyday commands load neither zod nor the server", () => {
  const main = fs.readFileSync(path.join(CLI_BIN, "../main.js"), "utf8");
  expect(main).toContain("listRuns");
  expect(main).not.toMatch(/ZodError|FST_ERR|from ?"\.\//);
});

test.each([
  [["aply"], "Did you mean apply?"],
  [["help", "aply"], "Did you mean apply?"],
  [["help", "agent", "sned"], "Did you mean send?"],
  [["apply", "--no-comit"], "--no-commit"],
  [["apply", "one", "two"], "Too many arguments"],
  [["run"], "prompt"],
  [["run", " "], "The prompt is empty"],
  [["run", "Go", "--at", "src/App.jsx"], "file:line"],
  [["run", "Go", "--isolation", "docker"], "worktree, branch, inplace"],
  [["run", "Go", "--base", "main", "--include-uncommitted"], "cannot be used with"],
  [["daemon", "--port", "http"], 'got "http"'],
  [["agent"], "Name a command"],
  [["unpair"], "--all"],
])("wrong usage exits with 2: %j", async (args, cause) => {
  const { exitCode, stdout, stderr } = await cli.run(args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).toContain("--help");
});

test("--json may stand anywhere, and an error's code stays out of the lines to copy", async () => {
  onTestFinished(() => cli.stop());
  expect(JSON.parse(await cli.ok("agent", "--json", "ls"))).toEqual({ agents: [] });
  const { stderr } = await cli.run(["agent", "run", "Go"]);
  expect(stderr).toMatch(/^✗ No coding agent.* \[NO_AGENT\]\n( {2}npm install -g \S+\n)+$/m);
});

test("wrong usage is JSON too, and starts no daemon", async () => {
  const { exitCode, stdout } = await cli.run(["ls", "--limit", "0", "--json"]);
  expect([exitCode, JSON.parse(stdout).code]).toEqual([2, "BAD_REQUEST"]);
  expect(await cli.json("status")).toMatchObject({ running: false });
});

test("on native Windows a command is refused, and WSL 2 is named", async () => {
  const preload = path.join(scratch(), "windows.cjs");
  fs.writeFileSync(preload, 'Object.defineProperty(process, "platform", { value: "win32" });');
  expect(await cli.run(["ls"], { env: { NODE_OPTIONS: `--require "${preload}"` } })).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringMatching(/^On Windows, ClickSmith runs in WSL 2\./),
  });
});
