import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createRepository, scriptedProviders } from "@clicksmith/daemon/testing";
import { onTestFinished } from "vitest";
import { CLI_BIN, Cli } from "../../src/support/cli.js";
import { inTerminal } from "../../src/support/in-terminal.js";

export const APP = `export function App() {
  return (
    <main>
      <h1>Pricing</h1>
      <button className="plain">Buy</button>
    </main>
  );
}
`;

/** A run that changes the button of `APP`, with no model. */
export const EDIT = ["run", "text #1 Buy now", "--agent", "direct", "--at", "src/App.jsx:5"];

export const scratch = (name = "folder") => fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, `${name}-`));

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["--no-optional-locks", ...args], { cwd, encoding: "utf8" }).trimEnd();

/** A repository and the command in it. `script` puts the scripted agent behind the default provider, `bot`. */
export async function project({ files = { "src/App.jsx": APP }, from, script, config } = {}) {
  const repo = await createRepository({ files, from, tmpDir: process.env.TEST_SCRATCH });
  const bot = script && {
    defaultAgent: "bot",
    agents: scriptedProviders({ bot: script }, scratch("scripts")),
  };
  if (bot || config) repo.write({ ".clicksmith/agents.config.json": JSON.stringify({ ...bot, ...config }) });
  return { repo, ...commandIn(repo.root) };
}

export function commandIn(cwd: string) {
  const cli = new Cli(cwd);
  onTestFinished(() => cli.stop());
  const terminal = (args: string[], env = {}) => {
    const session = inTerminal([process.execPath, CLI_BIN, ...args], cwd, env);
    onTestFinished(session.kill);
    return session;
  };
  /** The JSON of a command that must fail. */
  const refusal = async (...args: string[]) => {
    const { exitCode, stdout } = await cli.run([...args, "--json"]);
    return { exitCode, ...JSON.parse(stdout) };
  };
  return { cli, terminal, refusal };
}

/** A `command` provider that runs a line of JavaScript. */
export const nodeProvider = (id: string, code: string) => ({
  id,
  command: process.execPath,
  args: ["-e", code],
});

/** Collects what a running command prints. */
export function listen(child) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  return output;
}
