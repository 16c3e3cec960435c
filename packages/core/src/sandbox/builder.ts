import fs from "node:fs";
import path from "node:path";
import type { SandboxInfo } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import { readConversion } from "../git/conversion.js";
import type { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { fromRaw, type RawPath } from "../git/paths.js";
import { baseRef, branchOf, writeRefs } from "../git/refs.js";
import { statePathTest } from "../git/state-paths.js";
import { readStatus } from "../git/status.js";
import type { Launcher } from "../process/launcher.js";
import { orSkip } from "../storage/records.js";
import { allDone } from "../util/async.js";
import type { Logger } from "../util/log.js";
import { isRealFolder, isWithin } from "../util/paths.js";
import type { Base } from "./base.js";
import { CheckoutSandbox } from "./checkout-sandbox.js";
import { InPlaceSandbox, ignoredAtStart } from "./in-place.js";
import { rulesOf } from "./isolation.js";
import type { SandboxLocation } from "./location.js";
import { Metadata } from "./metadata.js";
import { type CheckoutPlan, resolveWritable } from "./plan.js";
import { inPlacePolicy } from "./policy.js";
import { scanIgnoredFiles } from "./provision/scan.js";
import { discardUsed, removeSandbox, type UsedCheckout } from "./remove.js";
import type { Sandbox } from "./sandbox.js";
import type { Trash } from "./trash.js";

export interface CheckoutRequest {
  runId: string;
  path: string;
  plan: CheckoutPlan;
  /** A removed sandbox to make it from. It is used up, even by a failure. */
  used?: UsedCheckout;
  signal: AbortSignal;
}

interface BuilderOptions {
  repository: RepositoryLayout;
  config: DaemonConfig;
  settings: ProjectSettings;
  location: SandboxLocation;
  launcher: Launcher;
  trash: Trash;
  log: Logger;
  /** Removes the sandbox of a run, when that sandbox is disposed of. */
  onDispose: (runId: string) => Promise<void>;
}

/** Makes sandboxes, and finds them again after a restart. It knows nothing of the spare, or of who uses one. */
export class SandboxBuilder {
  readonly #options: BuilderOptions;

  constructor(options: BuilderOptions) {
    this.#options = options;
  }

  /** What a checkout of this commit would be made from now. `ignored` saves a `git status`. */
  async plan(
    git: Git,
    { commit, ignored }: Omit<Base, "branch">,
    onceIgnored: RawPath[] = [],
  ): Promise<CheckoutPlan> {
    const { repository, config, settings, location, launcher, log } = this.#options;
    const { repoRoot } = repository;
    const [listed, conversion, { confines, overlays }] = await allDone([
      ignored ?? readStatus(git).then((status) => status.ignored),
      readConversion(git, repository),
      launcher.support(),
    ]);
    const isState = statePathTest(repository);
    const sandboxes = location.configured;
    const names = listed
      .filter((name) => !isState(name))
      .map((name) => fromRaw(name).replace(/\/$/, ""))
      .filter((name) => !sandboxes || !isWithin(path.join(repoRoot, name), sandboxes));
    const { setup, writable = [] } = settings.accepted;
    const scan = {
      repoRoot,
      ignored: names,
      onceIgnored: onceIgnored.map(fromRaw),
      userStateDir: config.userStateDir,
      log,
    };
    return {
      commit,
      conversion,
      ignored: await scanIgnoredFiles(scan),
      setup,
      writable: resolveWritable(writable, repoRoot, config.env),
      confines,
      overlays,
    };
  }

  /** Makes a checkout that no run has yet. A failure leaves nothing of it. */
  async checkout({ runId, path: root, plan, used, signal }: CheckoutRequest): Promise<CheckoutSandbox> {
    const { location, trash } = this.#options;
    const info: SandboxInfo = {
      isolation: "worktree",
      path: root,
      branch: branchOf(runId),
      baseCommit: plan.commit,
    };
    try {
      location.make(path.dirname(root));
      const sandbox = this.#checkoutSandbox(runId, info, plan);
      await sandbox.create(used, signal);
      return sandbox;
    } catch (error) {
      discardUsed(await this.remove(runId), trash);
      throw error;
    } finally {
      discardUsed(used, trash);
    }
  }

  async inPlace(git: Git, runId: string, baseCommit: string): Promise<Sandbox> {
    const { repository, location, onDispose } = this.#options;
    const info: SandboxInfo = { isolation: "inplace", path: repository.repoRoot, branch: null, baseCommit };
    const metadata = new Metadata(repository, runId);
    metadata.write(info);
    metadata.isComplete = true;
    await writeRefs(git, { [baseRef(runId)]: baseCommit });
    const ignored = await ignoredAtStart(git, runId);
    const plan = await this.plan(git, { commit: baseCommit }, ignored);
    const policy = inPlacePolicy(repository, metadata, plan, location.configured);
    return new InPlaceSandbox({ repository, runId, info, policy, ignored, remove: () => onDispose(runId) });
  }

  /** A run's sandbox from before a restart, with its files as they were left, if it is still whole. */
  async attach(git: Git, runId: string): Promise<Sandbox | undefined> {
    const { repository, location, log } = this.#options;
    const metadata = new Metadata(repository, runId);
    const stored = metadata.read();
    if (!stored || !metadata.isComplete || !isRealFolder(stored.info.path)) return undefined;
    const { info } = stored;
    if (rulesOf(info).editsMainTree) return this.inPlace(git, runId, info.baseCommit);

    fs.rmSync(`${metadata.index}.lock`, { force: true });
    const [now, folder] = await allDone([this.plan(git, { commit: info.baseCommit }), location.current(git)]);
    const { plan = now } = stored;
    const isStale =
      !stored.plan ||
      stored.repoRoot !== repository.repoRoot ||
      path.dirname(info.path) !== folder ||
      plan.confines !== now.confines ||
      plan.overlays !== now.overlays;
    // The files and dependencies are as they were made, but the config and the secrets are today's.
    const current = {
      writable: now.writable,
      ignored: { ...plan.ignored, secrets: now.ignored.secrets },
    };
    return orSkip(
      () => this.#checkoutSandbox(runId, info, { ...plan, ...current }, isStale),
      (error) => log.warn("A sandbox cannot be used again.", error),
    );
  }

  /** See `removeSandbox`. */
  remove(runId: string): Promise<UsedCheckout | undefined> {
    const { repository, trash, log } = this.#options;
    return removeSandbox(repository, new Metadata(repository, runId), trash, log);
  }

  #checkoutSandbox(runId: string, info: SandboxInfo, plan: CheckoutPlan, isStale = false): CheckoutSandbox {
    const { repository, config, settings, launcher, trash, onDispose } = this.#options;
    const metadata = new Metadata(repository, runId);
    const remove = (): Promise<void> => onDispose(runId);
    return new CheckoutSandbox({
      repository,
      metadata,
      info,
      plan,
      env: config.env,
      launcher,
      trash,
      setupCommand: () => settings.accepted.setup,
      isStale,
      remove,
    });
  }
}
