import { ClickSmithError, type SandboxInfo } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { betweenTrees, writePatch } from "../git/patch.js";
import { fromRaw, parentsOf, pathList, type RawPath, splitRecords } from "../git/paths.js";
import { ignoredRef, turnRefs, writeRefs } from "../git/refs.js";
import { readStatus } from "../git/status.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import type { ConfinementPolicy } from "../process/confinement/policy.js";
import { allDone } from "../util/async.js";
import { ignoredChangesOf, refusedNames } from "./left-out.js";
import type { Sandbox, Snapshot, Version } from "./sandbox.js";

interface InPlaceOptions {
  repository: RepositoryLayout;
  runId: string;
  info: SandboxInfo;
  policy: ConfinementPolicy;
  /** From `ignoredAtStart`. */
  ignored: RawPath[];
  remove: () => Promise<void>;
}

/** The user's own working files. Nothing here writes to them. */
export class InPlaceSandbox implements Sandbox {
  readonly info: SandboxInfo;
  readonly policy: ConfinementPolicy;
  readonly isStale = false;
  readonly exists = true;
  readonly dispose: () => Promise<void>;
  readonly #repository: RepositoryLayout;
  readonly #runId: string;
  readonly #ignored: ReadonlySet<RawPath>;

  constructor({ repository, runId, info, policy, ignored, remove }: InPlaceOptions) {
    this.info = info;
    this.policy = policy;
    this.dispose = remove;
    this.#repository = repository;
    this.#runId = runId;
    this.#ignored = new Set(ignored);
  }

  async snapshot(turn: number, patchFile: string, signal: AbortSignal): Promise<Snapshot> {
    const { baseCommit, path: root } = this.info;
    const git = new Git({ cwd: root, signal });
    const wasIgnored = (name: RawPath): boolean =>
      this.#ignored.has(name) || parentsOf(name).some((folder) => this.#ignored.has(`${folder}/`));
    const { tree, leftOut, offered } = await snapshotWorkingTree(git, this.#repository, {
      since: { commit: baseCommit, wasIgnored },
      exactCase: true,
    });
    const [files] = await allDone([
      writePatch(git, betweenTrees(baseCommit, tree), patchFile),
      writeRefs(git, turnRefs(this.#runId, turn, baseCommit, tree)),
    ]);
    const isUsersRepository = (name: RawPath): boolean => name.endsWith("/") && this.#ignored.has(name);
    const names = leftOut.filter((name) => !isUsersRepository(name)).map(fromRaw);
    return {
      baseCommit,
      tree,
      files,
      ...ignoredChangesOf([...names, ...refusedNames(root, offered, files)]),
    };
  }

  async peek(signal: AbortSignal): Promise<Version> {
    const { baseCommit, path: cwd } = this.info;
    return { baseCommit, tree: (await snapshotWorkingTree(new Git({ cwd, signal }), this.#repository)).tree };
  }

  async provision(): Promise<void> {}

  async restore(): Promise<void> {}

  async needsRestore(): Promise<boolean> {
    return false;
  }

  /** The user's edits stay in their files whatever happens to the run. */
  async hasHandEdits(): Promise<boolean> {
    return false;
  }

  runChecks(): Promise<never> {
    return this.stageForHooks();
  }

  async stageForHooks(): Promise<never> {
    throw new ClickSmithError("INTERNAL", "No check or hook may run in the user's own files.");
  }
}

/**
 * The user's ignored files and nested repositories. If the agent edited `.gitignore`, they would look like its own
 * files, to be committed by an apply and deleted by a revert. A ref keeps the list for as long as the run.
 */
export async function ignoredAtStart(git: Git, runId: string): Promise<RawPath[]> {
  const stored = await git.run(["cat-file", "blob", ignoredRef(runId)], { okCodes: [128] });
  if (stored.exitCode === 0) return splitRecords(stored.stdout);

  const { ignored, untracked } = await readStatus(git);
  const names = [...ignored, ...untracked.filter((name) => name.endsWith("/"))];
  const blob = await git.line(["hash-object", "-w", "--stdin"], { input: pathList(names) });
  await writeRefs(git, { [ignoredRef(runId)]: blob });
  return names;
}
