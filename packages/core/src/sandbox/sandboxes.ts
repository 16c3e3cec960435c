import path from "node:path";
import type { Readable } from "node:stream";
import { ClickSmithError, Execution, type Isolation, LIMITS } from "@clicksmith/protocol";
import type { DaemonConfig } from "../config/daemon-config.js";
import type { ProjectSettings } from "../config/project-settings.js";
import { Git } from "../git/git.js";
import { locateGitDirs, type RepositoryLayout } from "../git/git-dirs.js";
import { betweenTrees, streamPatch } from "../git/patch.js";
import { isOwnTemporary, isTemporary, metadataFolder } from "../git/temporary-paths.js";
import type { Launcher } from "../process/launcher.js";
import { allDone } from "../util/async.js";
import { listFolder, lstat } from "../util/files.js";
import { newId } from "../util/ids.js";
import type { Logger } from "../util/log.js";
import { isWithin } from "../util/paths.js";
import { type Base, Bases } from "./base.js";
import { SandboxBuilder } from "./builder.js";
import { CheckoutSandbox } from "./checkout-sandbox.js";
import { rulesOf } from "./isolation.js";
import { SandboxLocation } from "./location.js";
import { Metadata } from "./metadata.js";
import type { UsedCheckout } from "./remove.js";
import type { Sandbox, Version } from "./sandbox.js";
import { type Evict, type ReadySpare, Spare, type SpareTarget } from "./spare.js";
import { Trash } from "./trash.js";

export interface SandboxRequest extends Pick<Base, "ignored"> {
  runId: string;
  isolation: Isolation;
  baseCommit: string;
  /** The name of its folder, if not `runId`. A conversation keeps one folder through all its runs. */
  name?: string;
  /** Leaves it out of the user's branches, refs and worktrees. For a checkout that is no run's. */
  isUnlisted?: boolean;
}

interface SandboxesOptions {
  repoRoot: string;
  config: DaemonConfig;
  settings: ProjectSettings;
  launcher: Launcher;
  log: Logger;
}

/** The sandboxes of one working tree: which are open, and which gets the spare. */
export class Sandboxes {
  readonly repository: RepositoryLayout;
  readonly #location: SandboxLocation;
  readonly #bases: Bases;
  readonly #builder: SandboxBuilder;
  /** The first is kept up between runs. The others are made only for variants that are about to start. */
  readonly #spares: [Spare, ...Spare[]];
  readonly #trash: Trash;
  readonly #log: Logger;
  /** By run id, from the start of its opening to the end of its removal. */
  readonly #open = new Map<string, Promise<Sandbox | undefined>>();

  constructor({ repoRoot, config, settings, launcher, log }: SandboxesOptions) {
    const repository = { repoRoot, storageRoot: config.storageRoot, ...locateGitDirs(repoRoot) };
    const location = new SandboxLocation(config, settings);
    const trash = new Trash(metadataFolder(repository.gitDir), log);
    const onDispose = (runId: string): Promise<void> =>
      this.#remove(runId).finally(() => this.#open.delete(runId));
    this.repository = repository;
    this.#location = location;
    this.#bases = new Bases(repository, location);
    this.#builder = new SandboxBuilder({
      repository,
      config,
      settings,
      location,
      launcher,
      trash,
      log,
      onDispose,
    });
    const spare = (): Spare => new Spare(this.#builder, trash, log);
    this.#spares = [spare(), ...Array.from({ length: LIMITS.variants - 1 }, spare)];
    this.#trash = trash;
    this.#log = log;
  }

  /** Throws `NO_COMMITS`, `UNKNOWN_REF` or `DIRTY_TREE`. */
  resolveBase(execution: Execution, signal: AbortSignal): Promise<Base> {
    return this.#bases.resolve(this.#git(signal), execution);
  }

  /** Gets a spare ready for such a run. It never rejects: the submit reports whatever is wrong. */
  async prepare(execution: Execution, evict: Evict, index = 0): Promise<ReadySpare | undefined> {
    if (rulesOf(execution).editsMainTree) return undefined;
    return this.#spares[index]?.prepare(this.#spareFor(execution), evict).catch((error) => {
      this.#log.debug("No spare sandbox can be made.", error);
      return undefined;
    });
  }

  async dropSpare(index: number): Promise<void> {
    await this.#spares[index]?.drop();
  }

  /** The id of a spare that no other run has claimed, else a new one. Release it if its run does not start. */
  claimRunId(): { runId: string; release(): void } {
    for (const spare of this.#spares) {
      const claim = spare.claim();
      if (claim) return claim;
    }
    return { runId: newId(), release() {} };
  }

  /** Where a sandbox with this folder name would be made now. */
  async pathFor(name: string, signal: AbortSignal): Promise<string> {
    return path.join(await this.#location.current(this.#git(signal)), name);
  }

  /** Makes a sandbox, in place of any that this run already has. */
  async open(request: SandboxRequest, signal: AbortSignal): Promise<Sandbox> {
    const { runId } = request;
    await (await this.#open.get(runId))?.dispose();
    return this.#track(runId, async () => {
      if (!this.#spareOf(runId)) await this.#remove(runId);
      try {
        return await (rulesOf(request).editsMainTree
          ? this.#openInPlace(request, signal)
          : this.#openCheckout(request, signal));
      } catch (error) {
        if (!this.#spareOf(runId)) await this.#remove(runId);
        throw error;
      }
    });
  }

  /** A run's sandbox, if it is open or still whole on disk. */
  attach(runId: string, signal: AbortSignal): Promise<Sandbox | undefined> {
    return this.#open.get(runId) ?? this.#track(runId, () => this.#builder.attach(this.#git(signal), runId));
  }

  /** Removes a run's sandbox, in whatever state it is. */
  async dispose(runId: string): Promise<void> {
    const sandbox = await this.#open.get(runId);
    await (sandbox ? sandbox.dispose() : this.#remove(runId));
  }

  /** A version's patch. It needs no sandbox. */
  patchOf({ baseCommit, tree }: Version): Readable {
    return streamPatch(this.#git(), betweenTrees(baseCommit, tree));
  }

  /** Removes what a killed daemon left half made, and all sandboxes but these runs' and those that are open. */
  async sweep(keepRunIds: ReadonlySet<string>, signal: AbortSignal): Promise<void> {
    const isInUse = (name: string): boolean =>
      keepRunIds.has(name) || this.#open.has(name) || this.#spareOf(name) !== undefined;
    const metadata = metadataFolder(this.repository.gitDir);
    for (const { name } of listFolder(metadata))
      if (!isTemporary(name) && !isInUse(name)) await this.#remove(name);

    // A folder outside the project outlives a deleted or cloned-again `.git`, and then no record names it.
    const { outside } = this.#location;
    const isOrphan = (folder: string, name: string): boolean =>
      folder === outside && !isInUse(name) && !this.#ownerOf(path.join(folder, name));
    for (const folder of new Set([metadata, outside, await this.#location.current(this.#git(signal))])) {
      for (const { name } of listFolder(folder)) {
        if (isTemporary(name) ? !isOwnTemporary(name) : isOrphan(folder, name))
          this.#trash.discard(path.join(folder, name));
      }
    }
  }

  /** Ends the work in the background, and waits for clean-up that is under way. */
  async close(): Promise<void> {
    await Promise.all(this.#spares.map((spare) => spare.close()));
    for (const sandbox of await Promise.all(this.#open.values())) {
      if (sandbox instanceof CheckoutSandbox) await sandbox.stop();
    }
    await this.#trash.finish();
  }

  async #openInPlace({ runId, baseCommit }: SandboxRequest, signal: AbortSignal): Promise<Sandbox> {
    // It may have claimed the spare's id, but it needs no checkout. The files become the next spare.
    const spare = this.#spareOf(runId);
    if (spare) this.#recycle((await spare.take({ runId }, signal)).used);
    return this.#builder.inPlace(this.#git(signal), runId, baseCommit);
  }

  async #openCheckout(request: SandboxRequest, signal: AbortSignal): Promise<Sandbox> {
    const { runId, baseCommit, ignored, name = runId } = request;
    const [root, plan] = await allDone([
      this.pathFor(name, signal),
      this.#builder.plan(this.#git(signal), { commit: baseCommit, ignored }),
    ]);
    if (isWithin(this.repository.repoRoot, root))
      throw new ClickSmithError("UNSAFE_STATE", `${root} holds your own files, so it cannot be a sandbox.`);
    if (!this.#spareOf(runId)) await this.#vacate(root);

    const wanted = { runId, path: root, plan, signal };
    const { sandbox: spare, used } = await (this.#spareOf(runId) ?? this.#spares[0]).take(wanted, signal);
    const sandbox = spare ?? (await this.#builder.checkout({ ...wanted, used }));
    await sandbox.claim(request, signal).catch(async (error) => {
      await sandbox.stop();
      throw error;
    });
    return sandbox;
  }

  /** An earlier run of the conversation may still have its sandbox here, or be removing it. */
  async #vacate(root: string): Promise<void> {
    if (!lstat(root)) return;
    const owner = this.#ownerOf(root);
    if (owner) await this.dispose(owner);
    this.#trash.discard(root);
  }

  #ownerOf(root: string): string | undefined {
    return listFolder(metadataFolder(this.repository.gitDir))
      .map(({ name }) => name)
      .find((name) => !isTemporary(name) && new Metadata(this.repository, name).read()?.info.path === root);
  }

  #track<Made extends Sandbox | undefined>(runId: string, make: () => Promise<Made>): Promise<Made> {
    const made = make();
    const tracked = made
      .catch(() => undefined)
      .then((sandbox) => {
        if (!sandbox) this.#open.delete(runId);
        return sandbox;
      });
    this.#open.set(runId, tracked);
    return tracked.then(() => made);
  }

  async #remove(runId: string): Promise<void> {
    this.#recycle(await this.#builder.remove(runId));
  }

  #recycle(used: UsedCheckout | undefined): void {
    this.#spares[0].recycle(used, this.#spareFor(Execution.parse({})));
  }

  #spareOf(runId: string): Spare | undefined {
    return this.#spares.find((spare) => spare.runId === runId);
  }

  #spareFor(execution: Execution): SpareTarget {
    return async (signal) => {
      const git = this.#git(signal);
      const [base, folder] = await allDone([
        this.#bases.resolve(git, execution, { allowDirty: true }),
        this.#location.current(git),
      ]);
      return { folder, plan: await this.#builder.plan(git, base) };
    };
  }

  #git(signal?: AbortSignal): Git {
    return new Git({ cwd: this.repository.repoRoot, signal });
  }
}
