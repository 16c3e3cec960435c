import type { Project } from "@clicksmith/discovery";
import { type CheckResult, messageOf, type ProjectConfig, type Run as RunRecord } from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import { Git } from "../git/git.js";
import { statePathTest } from "../git/state-paths.js";
import { readStatus } from "../git/status.js";
import type { Launcher } from "../process/launcher.js";
import { runToEnd, shellCommand } from "../process/run-to-end.js";
import { rulesOf } from "../sandbox/isolation.js";
import { missingBuildOutput } from "../sandbox/provision/missing-output.js";
import { WORKTREE_INCLUDE } from "../sandbox/provision/scan.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { RunSandbox } from "./run-sandbox.js";
import type { RunStore } from "./run-store.js";

const CHECK_MINUTES = 30;
const NAMED_PATHS = 5;

export interface ChecksRequest {
  sandbox: Pick<Sandbox, "policy" | "provision">;
  turn: number;
  checks: ProjectConfig["checks"];
  signal: AbortSignal;
  report(result: CheckResult): void;
  /** What to add to the output of a check that failed. */
  explain: (output: string) => Promise<string>;
}

/** Runs the config's checks after a turn, and stores their results with the run. */
export class RunChecks {
  readonly #project: Project;
  readonly #settings: ProjectSettings;
  readonly #launcher: Launcher;
  readonly #store: RunStore;

  constructor(project: Project, settings: ProjectSettings, launcher: Launcher, store: RunStore) {
    this.#project = project;
    this.#settings = settings;
    this.#launcher = launcher;
    this.#store = store;
  }

  async run(run: RunRecord, runSandbox: RunSandbox, signal: AbortSignal): Promise<void> {
    const { checks } = this.#settings.accepted;
    if (!checks || !rulesOf(run).runsTools) return;
    const { runId, turn } = run;
    const report = (check: CheckResult): void => {
      const known = this.#store.get(runId).checks ?? [];
      const index = known.findIndex(({ name }) => name === check.name);
      this.#store.update(runId, { checks: index === -1 ? [...known, check] : known.with(index, check) });
      this.#store.announce(runId, { type: "check", check });
    };
    const sandbox = await runSandbox.open(signal);
    const explain = (output: string): Promise<string> =>
      this.#nameMissingSetup(sandbox.info.path, output, signal);
    await sandbox.runChecks(
      () => runChecks(this.#launcher, { sandbox, turn, checks, signal, report, explain }),
      signal,
    );
  }

  async #nameMissingSetup(root: string, output: string, signal: AbortSignal): Promise<string> {
    const { root: repoRoot, storageRoot } = this.#project;
    const isState = statePathTest({ repoRoot, storageRoot });
    const { ignored } = await readStatus(new Git({ cwd: repoRoot, signal }));
    const missing = missingBuildOutput(
      repoRoot,
      root,
      ignored.filter((name) => !isState(name)),
      output.replaceAll(root, ""),
    );
    if (missing.length === 0) return "";
    return `\n\nThe sandbox has no ${missing.slice(0, NAMED_PATHS).join(", ")}, which git ignores. If the check needs that, build it with \`setup\` in .clicksmith/agents.config.json, or name it in ${WORKTREE_INCLUDE}.`;
  }
}

/**
 * Runs checks one after another, since a later one may need what an earlier one built. After an abort it settles
 * once the running check is gone. The rest are neither started nor reported.
 */
export async function runChecks(launcher: Launcher, request: ChecksRequest): Promise<void> {
  const { checks = [], turn, signal } = request;
  const named = Array.isArray(checks) ? new Map(checks.map((line) => [line, line])) : Object.entries(checks);
  for (const [name, line] of named) {
    if (signal.aborted) return;
    request.report({ name, turn, status: "running" });
    request.report({ name, turn, ...(await runCheck(launcher, line, request)) });
  }
}

async function runCheck(
  launcher: Launcher,
  line: string,
  { sandbox, signal, explain }: ChecksRequest,
): Promise<Pick<CheckResult, "status" | "output">> {
  const { policy } = sandbox;
  try {
    await sandbox.provision({ signal });
    // `CI` keeps test runners out of their watch mode.
    const options = {
      ...shellCommand(line),
      cwd: policy.root,
      policy,
      signal,
      env: { CI: "1", NO_COLOR: "1" },
    };
    const { exitCode, output, timedOut } = await runToEnd(launcher, options, { minutes: CHECK_MINUTES });
    if (signal.aborted) return { status: "canceled", output };
    if (timedOut)
      return { status: "failed", output: `${output}\n\nIt did not end within ${CHECK_MINUTES} minutes.` };
    return exitCode === 0
      ? { status: "passed", output }
      : { status: "failed", output: output + (await explain(output)) };
  } catch (error) {
    return signal.aborted ? { status: "canceled" } : { status: "failed", output: messageOf(error) };
  }
}
