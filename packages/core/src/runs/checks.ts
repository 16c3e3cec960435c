import { setTimeout as sleep } from "node:timers/promises";
import type { Project } from "@clicksmith/discovery";
import { type CheckResult, messageOf, type Run as RunRecord } from "@clicksmith/protocol";
import type { ProjectSettings } from "../config/project-settings.js";
import { diffTrees } from "../git/diff.js";
import { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";
import { setAsideRef, writeRefs } from "../git/refs.js";
import { statePathTest } from "../git/state-paths.js";
import { readStatus } from "../git/status.js";
import type { Launcher } from "../process/launcher.js";
import { runToEnd, shellCommand } from "../process/run-to-end.js";
import { rulesOf } from "../sandbox/isolation.js";
import { withoutCacheWarnings } from "../sandbox/package-caches.js";
import { missingBuildOutput } from "../sandbox/provision/missing-output.js";
import { WORKTREE_INCLUDE } from "../sandbox/provision/scan.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { RunConsent } from "./consent.js";
import type { RunSandbox } from "./run-sandbox.js";
import type { RunStore } from "./run-store.js";
import { turnOf } from "./transitions.js";

const CHECK_MINUTES = 30;
const NAMED_PATHS = 5;
const LISTED_FILES = 200;
const HELD = "It waits for your consent.";

type CheckOutcome = Pick<CheckResult, "status" | "output">;

interface RunChecksOptions {
  project: Project;
  settings: ProjectSettings;
  launcher: Launcher;
  store: RunStore;
  consent: RunConsent;
}

/** Runs the config's checks after a turn, and stores their results with the run. */
export class RunChecks {
  readonly #options: RunChecksOptions;

  constructor(options: RunChecksOptions) {
    this.#options = options;
  }

  /**
   * They run one after another, since a later one may need what an earlier one built. After an abort it settles once
   * the running check is gone. The rest are neither started nor reported.
   */
  async run(run: RunRecord, runSandbox: RunSandbox, signal: AbortSignal, afterMs = 0): Promise<void> {
    const { settings, store, consent } = this.#options;
    const { checks = [] } = settings.accepted;
    const lines = new Map(
      Array.isArray(checks) ? checks.map((line) => [line, line]) : Object.entries(checks),
    );
    const [first] = lines.keys();
    if (first === undefined || !rulesOf(run).runsTools) return;
    const report = (name: string, outcome: CheckOutcome): void =>
      this.#report(run.runId, { name, turn: run.turn, ...outcome });

    // An earlier turn's failures stay, since the user can go back to it.
    const earlier = run.checks?.filter(({ turn, status }) => turn !== run.turn && status === "failed");
    if (earlier) store.update(run.runId, { checks: earlier });
    // Before the first wait, so that no client takes the turn for one with no checks.
    report(first, { status: "running" });
    let sandbox: Sandbox;
    try {
      if (!(await consent.ask(run.runId, turnOf(run, run.turn), signal))) {
        for (const name of lines.keys()) report(name, { status: "held", output: HELD });
        return;
      }
      if (afterMs > 0) await sleep(afterMs, undefined, { signal });
      sandbox = await runSandbox.open(signal);
    } catch (error) {
      return report(first, outcomeOfError(error, signal));
    }
    const runAll = async (): Promise<void> => {
      for (const [name, line] of lines) {
        if (name !== first) report(name, { status: "running" });
        report(
          name,
          await this.#runOne(line, sandbox, signal).catch((error) => outcomeOfError(error, signal)),
        );
        if (signal.aborted) return;
      }
    };
    await sandbox.runChecks(runAll, (tree, grace) => this.#setAside(run, tree, grace), signal);
  }

  /** A check's output and a save by hand look alike. Neither enters the patch, so both are kept and named. */
  async #setAside(run: RunRecord, tree: string, signal: AbortSignal): Promise<void> {
    const { project, store } = this.#options;
    const git = new Git({ cwd: project.root, signal });
    const changes = await diffTrees(git, turnOf(run, run.turn).tree, tree);
    if (changes.length === 0) return;
    const { setAside = [] } = store.get(run.runId);
    const ref = setAsideRef(run.runId, setAside.length + 1);
    await writeRefs(git, { [ref]: tree });
    const files = changes.slice(0, LISTED_FILES).map(({ path }) => fromRaw(path));
    store.update(run.runId, { setAside: [...setAside, { ref, files }] });
  }

  #report(runId: string, check: CheckResult): void {
    const { store } = this.#options;
    const known = store.get(runId).checks ?? [];
    const index = known.findIndex((each) => each.turn === check.turn && each.name === check.name);
    store.update(runId, { checks: index === -1 ? [...known, check] : known.with(index, check) });
    store.announce(runId, { type: "check", check });
  }

  async #runOne(line: string, sandbox: Sandbox, signal: AbortSignal): Promise<CheckOutcome> {
    const { policy } = sandbox;
    await sandbox.provision({ signal });
    // `CI` keeps test runners out of their watch mode.
    const env = { CI: "1", NO_COLOR: "1" };
    const { exitCode, timedOut, ...ran } = await runToEnd(
      this.#options.launcher,
      { ...shellCommand(line), cwd: policy.root, policy, signal, env },
      { minutes: CHECK_MINUTES },
    );
    const output = withoutCacheWarnings(ran.output);
    if (signal.aborted) return { status: "canceled", output };
    if (timedOut)
      return { status: "failed", output: `${output}\n\nIt did not end within ${CHECK_MINUTES} minutes.` };
    if (exitCode === 0) return { status: "passed", output };
    return { status: "failed", output: output + (await this.#nameMissingSetup(policy.root, output, signal)) };
  }

  async #nameMissingSetup(root: string, output: string, signal: AbortSignal): Promise<string> {
    const { root: repoRoot, storageRoot } = this.#options.project;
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

function outcomeOfError(error: unknown, signal: AbortSignal): CheckOutcome {
  return signal.aborted ? { status: "canceled" } : { status: "failed", output: messageOf(error) };
}
