import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Isolation, SandboxInfo } from "@clicksmith/protocol";
import { asCheckedOut, readConversion } from "../git/conversion.js";
import { copyIndex } from "../git/copy-index.js";
import { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { indexAgainst, writePatch } from "../git/patch.js";
import type { RawPath } from "../git/paths.js";
import { turnRefs, writeRefs } from "../git/refs.js";
import { statePathTest } from "../git/state-paths.js";
import { editedPaths, readStatus } from "../git/status.js";
import type { ConfinementPolicy } from "../process/confinement/policy.js";
import type { Launcher } from "../process/launcher.js";
import { afterGrace, allDone } from "../util/async.js";
import { type Environment, isRealFolder } from "../util/paths.js";
import { Checkout, type CheckoutOptions } from "./checkout/checkout.js";
import { settleIndexes } from "./checkout/settle.js";
import { treeOfFiles } from "./checkout/tree-of-files.js";
import { ignoredChangesOf, refusedNames } from "./left-out.js";
import type { Metadata } from "./metadata.js";
import type { CheckoutPlan } from "./plan.js";
import { checkoutPolicy } from "./policy.js";
import { readUsersRefs } from "./private-git-dir.js";
import { Provisioning } from "./provision/provisioning.js";
import { Submodules } from "./provision/submodules.js";
import { register, registerBase } from "./registration.js";
import type { UsedCheckout } from "./remove.js";
import { reuseCheckout } from "./reuse.js";
import type { PendingCommit, ProvisionOptions, Sandbox, SetAside, Snapshot, Version } from "./sandbox.js";
import { SandboxGitDirs } from "./sandbox-git-dirs.js";
import type { Trash } from "./trash.js";

/** How long git gets to take what a check wrote, after the check was stopped. */
const CHECK_OUTPUT_MS = 5000;

export interface CheckoutSandboxOptions {
  repository: RepositoryLayout;
  metadata: Metadata;
  info: SandboxInfo;
  plan: CheckoutPlan;
  env: Environment;
  launcher: Launcher;
  setupCommand: () => string | undefined;
  trash: Trash;
  isStale?: boolean;
  /** Called once, when nothing of ours runs in it any more. */
  remove: () => Promise<void>;
}

/** A sandbox with files and a git directory of its own: a `worktree`, a `branch`, or the spare. */
export class CheckoutSandbox implements Sandbox {
  info: SandboxInfo;
  plan: CheckoutPlan;
  readonly policy: ConfinementPolicy;
  readonly isStale: boolean;
  readonly provisioning: Provisioning;
  /** Whether git can trust the index's times. See `settleIndexes`. */
  settled: Promise<boolean> = Promise.resolve(false);
  readonly #repository: RepositoryLayout;
  readonly #metadata: Metadata;
  readonly #gitDirs: SandboxGitDirs;
  readonly #trash: Trash;
  readonly #remove: () => Promise<void>;
  readonly #settling = new AbortController();
  /** The user's HEAD in the sandbox at the last snapshot or restore. Unknown after a restart. */
  #knownHead: string | undefined;
  /** Stays set until a snapshot succeeds, since a failed one may already have staged the edits. */
  #hasHandEdits = false;
  #isChecking = false;
  #disposed: Promise<void> | undefined;

  constructor({
    repository,
    metadata,
    info,
    plan,
    env,
    launcher,
    trash,
    setupCommand,
    isStale,
    remove,
  }: CheckoutSandboxOptions) {
    this.info = info;
    this.plan = plan;
    this.policy = checkoutPolicy(repository, metadata, info.path, plan, env);
    this.isStale = isStale ?? false;
    this.provisioning = new Provisioning({
      repoRoot: repository.repoRoot,
      metadata,
      plan,
      policy: this.policy,
      launcher,
      setupCommand,
      checkoutOptions: (signal) => this.#checkoutOptions(signal),
    });
    this.#repository = repository;
    this.#metadata = metadata;
    this.#gitDirs = new SandboxGitDirs(repository, metadata, info.path, plan.confines, trash);
    this.#trash = trash;
    this.#remove = remove;
  }

  get exists(): boolean {
    return isRealFolder(this.info.path) && fs.existsSync(this.#metadata.index);
  }

  /** Checks out the plan's commit. With `used`, it writes only the files that differ from that sandbox's. */
  async create(used: UsedCheckout | undefined, signal: AbortSignal): Promise<void> {
    const metadata = this.#metadata;
    const checkout = new Checkout(this.#checkoutOptions(signal));
    metadata.write(this.info, this.plan);
    if (used) await reuseCheckout(used, metadata, this.plan, checkout, this.#trash);
    fs.mkdirSync(this.info.path, { recursive: true });
    const [refs] = await allDone([readUsersRefs(this.#git(signal)), checkout.moveTo(this.plan.commit)]);
    copyIndex(metadata.index, metadata.pristineIndex);
    this.#gitDirs.reset(this.plan.commit, refs);
    await this.provisioning.begin(signal);
    metadata.isComplete = true;
    this.settled = settleIndexes([metadata.index, metadata.pristineIndex], this.#settling.signal).catch(
      () => false,
    );
  }

  /** Hands it to a run: from here on it has a branch in the user's repository, and its files may be touched. */
  async claim(
    { isolation, isUnlisted }: { isolation: Isolation; isUnlisted?: boolean },
    signal: AbortSignal,
  ): Promise<void> {
    this.#settling.abort();
    const git = this.#git(signal);
    const [granted, refs] = await allDone([
      isUnlisted
        ? isolation
        : register(git, this.#repository, this.#metadata.runId, { ...this.info, isolation }),
      readUsersRefs(git),
    ]);
    this.#gitDirs.updateRefs(refs);
    this.#knownHead = this.#gitDirs.usersHead;
    this.#record({ isolation: granted });
  }

  async provision(options: ProvisionOptions): Promise<void> {
    this.#gitDirs.point();
    await this.provisioning.finish(options);
  }

  async snapshot(turn: number, patchFile: string, signal: AbortSignal): Promise<Snapshot> {
    await this.provisioning.stopSetup();
    const { baseCommit, path: root } = this.info;
    const { files: provisioned } = this.provisioning;
    const options = await this.#asCheckedOut(signal);
    const checkout = new Checkout(options);
    const head = this.#gitDirs.usersHead;
    const status = await checkout.stageAll(baseCommit, this.#leftOutTest(), !(await this.settled));

    const keepTree = async (): Promise<string> => {
      const tree = await checkout.git.line(["write-tree"]);
      await writeRefs(this.#git(signal), turnRefs(this.#metadata.runId, turn, baseCommit, tree));
      return tree;
    };
    const [tree, files, inSubmodules] = await allDone([
      keepTree(),
      writePatch(checkout.git, indexAgainst(baseCommit), patchFile),
      new Submodules(options).changes(provisioned.stored.submodules),
    ]);
    this.#knownHead = head;
    this.#hasHandEdits = false;
    const leftOut = provisioned.filesLeftOutOfPatch(status, statePathTest(this.#repository));
    const refused = refusedNames(root, status.untracked, files);
    return { baseCommit, tree, files, ...ignoredChangesOf([...leftOut, ...refused, ...inSubmodules]) };
  }

  async peek(signal: AbortSignal): Promise<Version> {
    const { baseCommit } = this.info;
    return {
      baseCommit,
      tree: await treeOfFiles(await this.#asCheckedOut(signal), baseCommit, this.#leftOutTest()),
    };
  }

  async restore({ baseCommit, tree }: Version, signal: AbortSignal): Promise<void> {
    await this.provisioning.stopSetup();
    const [git, metadata] = [this.#git(signal), this.#metadata];
    const [conversion, refs] = await allDone([readConversion(git, this.#repository), readUsersRefs(git)]);
    metadata.isComplete = false;
    // With no index, git writes every file again.
    if (!isDeepStrictEqual(conversion, this.plan.conversion))
      for (const index of [metadata.index, metadata.pristineIndex]) fs.rmSync(index, { force: true });
    this.#record({ baseCommit }, { conversion });

    const checkout = new Checkout(this.#checkoutOptions(signal));
    await checkout.moveTo(tree);
    const { files } = this.provisioning;
    await allDone([checkout.clean((name) => files.has(name)), registerBase(git, metadata.runId, this.info)]);
    this.#gitDirs.reset(baseCommit, refs);
    this.#knownHead = this.#gitDirs.usersHead;
    files.update({ checkOutput: [] });
    metadata.isComplete = true;
  }

  async needsRestore(signal: AbortSignal): Promise<boolean> {
    if (this.#knownHead === undefined || this.provisioning.files.stored.checkOutput?.length !== 0)
      return true;
    return !isDeepStrictEqual(
      await readConversion(this.#git(signal), this.#repository),
      this.plan.conversion,
    );
  }

  async hasHandEdits(signal: AbortSignal): Promise<boolean> {
    const { files } = this.provisioning;
    if (!this.#metadata.isComplete) return false;
    // The user may have made their commit while a check ran, so all that is there counts as theirs.
    if (this.#gitDirs.hasCommitted(this.#knownHead, this.info)) files.update({ checkOutput: [] });
    // The same holds after a crash during a check, since what that wrote was never noted.
    if (!this.#hasHandEdits && (files.stored.checkOutput || !this.#isChecking)) {
      const checkout = new Checkout(await this.#asCheckedOut(signal));
      const { changes, repositories } = await checkout.compare(this.#leftOutTest());
      this.#hasHandEdits = changes.removed.length + changes.written.length + repositories.length > 0;
    }
    return this.#hasHandEdits;
  }

  async runChecks(work: () => Promise<void>, setAside: SetAside, stopping: AbortSignal): Promise<void> {
    const { files } = this.provisioning;
    files.update({ checkOutput: null });
    this.#isChecking = true;
    try {
      await work();
      if (this.#gitDirs.hasCommitted(this.#knownHead, this.info)) return;
      const signal = afterGrace(stopping, CHECK_OUTPUT_MS);
      const status = await readStatus(new Checkout(this.#checkoutOptions(signal)).git);
      const changed = [...editedPaths(status), ...status.untracked];
      // Signed first, so that a save which the tree misses counts as an edit by hand.
      const checkOutput = files.sign(changed);
      if (!changed.every(this.#leftOutTest())) await setAside((await this.peek(signal)).tree, signal);
      files.update({ checkOutput });
    } finally {
      this.#isChecking = false;
    }
  }

  async stageForHooks(commit: PendingCommit, signal: AbortSignal): Promise<{ gitDir: string }> {
    await this.restore({ baseCommit: commit.head, tree: commit.tree }, signal);
    const { files } = this.provisioning;
    this.#gitDirs.resetForHooks(commit, await readUsersRefs(this.#git(signal)), files.names);
    // Until the next restore, nothing here is the agent's or the user's work.
    this.#metadata.isComplete = false;
    this.#knownHead = undefined;
    return { gitDir: this.#gitDirs.forProcesses };
  }

  /** Ends the work that goes on in the background, and leaves the files. */
  async stop(): Promise<void> {
    this.#settling.abort();
    await this.provisioning.stop();
  }

  dispose(): Promise<void> {
    this.#disposed ??= this.stop().then(this.#remove);
    return this.#disposed;
  }

  #record(info: Partial<SandboxInfo>, plan: Partial<CheckoutPlan> = {}): void {
    const before = [this.info, this.plan];
    this.info = { ...this.info, ...info };
    this.plan = { ...this.plan, ...plan };
    if (!isDeepStrictEqual(before, [this.info, this.plan])) this.#metadata.write(this.info, this.plan);
  }

  #leftOutTest(): (name: RawPath) => boolean {
    const { files } = this.provisioning;
    const isState = statePathTest(this.#repository);
    return (name) => isState(name) || files.has(name) || files.isCheckOutput(name);
  }

  /** Files must be read back under the settings that wrote them, even if the user has changed those since. */
  async #asCheckedOut(signal: AbortSignal): Promise<CheckoutOptions> {
    const now = await readConversion(this.#git(signal), this.#repository);
    return { ...this.#checkoutOptions(signal), conversion: asCheckedOut(this.plan.conversion, now) };
  }

  #checkoutOptions(signal: AbortSignal): CheckoutOptions {
    const { conversion } = this.plan;
    return {
      origin: this.#repository,
      root: this.info.path,
      index: this.#metadata.index,
      conversion,
      signal,
    };
  }

  #git(signal: AbortSignal): Git {
    return new Git({ cwd: this.#repository.repoRoot, signal });
  }
}
