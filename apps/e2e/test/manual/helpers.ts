import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { CLI_BIN } from "../../src/support/cli.js";
import { appEnvironment } from "../../src/support/dev-session.js";
import { commandIn, listen, scratch } from "../cli/helpers.js";

export const PAGE = "<!doctype html>\n<body>\n  <h1>Plans</h1>\n</body>\n";

/**
 * A reader's shell in a project. `programs` are shell scripts that go first on its PATH, by name.
 * The browser that it opens only notes the link.
 */
export function shellIn(cwd: string, programs: Record<string, string | undefined> = {}, more = {}) {
  const bin = scratch("bin");
  const opened = path.join(bin, "opened.txt");
  const browser = `printf %s "$1" > '${opened}.tmp' && mv '${opened}.tmp' '${opened}'`;
  const clicksmith = `exec '${process.execPath}' '${CLI_BIN}' "$@"`;
  for (const [name, script] of Object.entries({
    clicksmith,
    open: browser,
    "xdg-open": browser,
    ...programs,
  })) {
    if (script) fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const { cli } = commandIn(cwd);
  const env = { ...appEnvironment(), ...more };
  env.PATH = bin + path.delimiter + env.PATH;
  const run = (script: string, options = {}) =>
    execa("bash", ["-ec", script], { cwd, env, extendEnv: false, stdin: "ignore", ...options });

  /** Starts a script that stays, and gives the link that it opens in the browser. Ctrl-C ends it with the test. */
  async function serve(script: string, timeout = 90_000) {
    const child = run(script, { detached: true, reject: false });
    const output = listen(child);
    onTestFinished(async () => {
      if (child.exitCode === null) process.kill(-Number(child.pid), "SIGINT");
      await child;
    });
    await expect.poll(() => fs.existsSync(opened) || child.exitCode !== null, { timeout }).toBe(true);
    if (child.exitCode !== null) throw new Error(`The script ended:\n${output.stdout}${output.stderr}`);
    return fs.readFileSync(opened, "utf8");
  }

  return { cli, run, serve };
}

export async function fetchPage(url: string) {
  return (await fetch(url, { headers: { accept: "text/html" } })).text();
}
