import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { Execution } from "@clicksmith/protocol";
import { onTestFinished } from "vitest";
import which from "which";
import { ProjectSettings } from "../../src/config/project-settings.js";
import { Launcher } from "../../src/process/launcher.js";
import { Sandboxes } from "../../src/sandbox/sandboxes.js";
import { createLogger } from "../../src/util/log.js";
import { NEVER, testConfig } from "./config.js";
import { git, readTree, scratchFolder, writeFiles } from "./scratch.js";

export const BOTH_WAYS = [{ bubblewrap: true }, { bubblewrap: false }];

/** Real sandboxes and a real launcher for a repository, closed when the test ends. */
export async function startSandboxes(cwd: string, { projectConfig = null, ...overrides } = {}) {
  const config = testConfig(cwd, overrides);
  if (projectConfig) writeFiles(config.storageRoot, { "agents.config.json": JSON.stringify(projectConfig) });
  const log = createLogger("warn");
  const settings = new ProjectSettings(config);
  await settings.current();
  const launcher = new Launcher(config, log);
  const sandboxes = new Sandboxes({ repoRoot: config.repoRoot, config, log, settings, launcher });
  const patchFile = path.join(scratchFolder("run"), "diff.patch");
  const close = async () => {
    await launcher.close();
    await sandboxes.close();
  };
  onTestFinished(close);

  const open = async (options = {}) => {
    const execution = Execution.parse(options);
    const { commit: baseCommit, ignored } = await sandboxes.resolveBase(execution, NEVER);
    const { runId } = sandboxes.claimRunId();
    const sandbox = await sandboxes.open(
      { runId, isolation: execution.isolation, baseCommit, ignored },
      NEVER,
    );
    return Object.assign(sandbox, { runId });
  };
  const attempt = async ({ policy }, script: string, options = {}) => {
    const child = await launcher.launch({
      command: "sh",
      args: ["-ec", script],
      cwd: policy.root,
      policy,
      ...options,
    });
    const [stdout, stderr, exit] = await Promise.all([text(child.stdout), text(child.stderr), child.exited]);
    return { stdout: stdout.trimEnd(), stderr, ...exit };
  };
  return {
    config,
    launcher,
    sandboxes,
    patchFile,
    close,
    open,
    attempt,
    prepare: (options = {}, evict = async (_) => {}) => sandboxes.prepare(Execution.parse(options), evict),
    snapshot: (sandbox, turn = 1) => sandbox.snapshot(turn, patchFile, NEVER),
    /** Opens and provisions a sandbox, as a run does. */
    start: async (options = {}) => {
      const sandbox = await open(options);
      await sandbox.provision({ signal: NEVER });
      return sandbox;
    },
    /** Runs a script as an agent would be run, and gives what it printed. */
    sh: async (sandbox, script: string, options = {}) => {
      const result = await attempt(sandbox, script, options);
      if (result.exitCode !== 0) throw new Error(`${script} failed:\n${result.stdout}\n${result.stderr}`);
      return result.stdout;
    },
  };
}

/** All of the user's that a sandbox must leave alone. */
export function userState(root: string) {
  return {
    files: readTree(root),
    index: fs.readFileSync(path.resolve(root, git(root, "rev-parse", "--git-path", "index")), "hex"),
    head: git(root, "rev-parse", "HEAD"),
    stash: git(root, "stash", "list"),
  };
}

/** Answers as a bubblewrap from before overlays does. */
export const OLD_BUBBLEWRAP = `case "$*" in *--overlay-src*) echo "bwrap: Unknown option --overlay-src" >&2; exit 1;; esac
exec '${which.sync("bwrap", { nothrow: true })}' "$@"`;

/** An environment whose `bwrap` is this script. */
export function envWithBubblewrap(script: string) {
  const folder = scratchFolder("bin");
  fs.writeFileSync(path.join(folder, "bwrap"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { ...process.env, PATH: `${folder}:${process.env.PATH}` };
}
