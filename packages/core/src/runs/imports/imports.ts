import {
  ClickSmithError,
  hasCode,
  messageOf,
  type Output,
  type Parsed,
  type Run as RunRecord,
} from "@clicksmith/protocol";
import pLimit, { type LimitFunction } from "p-limit";
import { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { prepareFolders } from "../../storage/prepare-folders.js";
import type { Logger } from "../../util/log.js";
import type { LiveRuns } from "../live-runs.js";
import { isFinished } from "../run-store.js";
import { FollowedWorktree } from "./followed-worktree.js";
import { ImportedRuns, type ImportedRunsOptions, isAsImported } from "./imported-runs.js";
import { readChange, type Tip } from "./read-change.js";
import { findRef, findWorktree, type ImportSource, listSources } from "./sources.js";

/** The run is a copy from then on, and a new worktree at that path gets a run of its own. */
const GONE = { folder: undefined, problem: undefined };

interface ImportsOptions extends ImportedRunsOptions {
  live: LiveRuns;
  log: Logger;
}

/** Makes runs of branches and worktrees. Each has one open run, which a worktree's saves keep up to date. */
export class Imports {
  readonly #options: ImportsOptions;
  readonly #runs: ImportedRuns;
  /** By folder. */
  readonly #followed = new Map<string, FollowedWorktree>();
  /** By ref or folder, so that an older read never replaces a newer one. */
  readonly #queues = new Map<string | undefined, LimitFunction>();

  constructor(options: ImportsOptions) {
    this.#options = options;
    this.#runs = new ImportedRuns(options);
    // It then finds that its run has ended, and stops.
    options.store.onChange(({ imported, status }) => {
      if (imported?.folder && isFinished(status)) this.#followed.get(imported.folder)?.noteChange();
    });
  }

  /** Follows the worktrees that the last daemon followed. */
  resume(): void {
    for (const { runId, imported } of this.#openImports()) {
      try {
        if (imported?.folder) this.#follow(imported.folder).noteChange();
      } catch (error) {
        this.#options.log.debug(`The worktree ${imported?.folder} is gone.`, error);
        this.#runs.amend(runId, GONE);
      }
    }
  }

  async list(): Promise<Output<"listBranches">> {
    const { repoRoot } = this.#repository();
    return listSources(new Git({ cwd: repoRoot }), repoRoot);
  }

  async start({ ref = "", folder }: Parsed<"import">, signal: AbortSignal): Promise<RunRecord> {
    const { repoRoot } = this.#repository();
    const git = new Git({ cwd: repoRoot, signal });
    prepareFolders(this.#options.config);
    if (folder === undefined) {
      const { commit, ...source } = await findRef(git, ref);
      const tip = { commit, tree: commit, ref: source.ref ?? ref };
      return this.#inTurn(source.ref, () => this.#import(source, tip, signal));
    }
    const source = await findWorktree(git, repoRoot, folder);
    return this.#inTurn(source.folder, async () => {
      const followed = this.#follow(source.folder as string);
      try {
        const tip = await followed.read(signal);
        if (tip) return await this.#import(source, tip, signal);
        throw new ClickSmithError("BAD_CWD", `${source.folder} has just been removed.`);
      } catch (error) {
        followed.noteChange();
        throw error;
      }
    });
  }

  close(): void {
    for (const folder of this.#followed.keys()) this.#unfollow(folder);
  }

  async #import(source: ImportSource, tip: Tip, signal: AbortSignal): Promise<RunRecord> {
    const { config, store, live } = this.#options;
    const change = await readChange(
      new Git({ cwd: config.root, signal }),
      this.#repository(),
      source.name,
      tip,
    );
    if (change.isEmpty && source.ref)
      throw new ClickSmithError("NO_CHANGES", `${source.name} has no change that HEAD lacks.`);
    const open = this.#runOf(source)?.runId;
    if (open) {
      const updated = await live.exclusive(open, async (run, stopping) => {
        await this.#runs.update(run, change, stopping);
        return isAsImported(run.record) && store.update(open, { baseBranch: change.ownBranch });
      });
      if (updated) return updated;
    }
    const run = live.get(await this.#runs.create(source, change, signal));
    run.expireLater();
    if (!change.isEmpty) run.startChecks();
    return run.record;
  }

  #follow(folder: string): FollowedWorktree {
    if (this.#followed.get(folder)?.exists === false) this.#unfollow(folder);
    const takeIn = (): Promise<void> =>
      this.#options.live
        .starting(undefined, (signal) => this.#inTurn(folder, () => this.#takeIn(folder, signal)))
        .catch((error) => {
          this.#options.log.debug(`The worktree ${folder} could not be read.`, error);
          const record = this.#runOf({ folder });
          if (record && hasCode(error, "TOO_LARGE", "MERGE_IN_PROGRESS", "INDEX_LOCKED"))
            this.#runs.amend(record.runId, { problem: messageOf(error) });
          // Only a save can make it smaller, so another try would be wasted.
          if (!hasCode(error, "TOO_LARGE")) throw error;
        });
    const followed = this.#followed.get(folder) ?? new FollowedWorktree(this.#repository(), folder, takeIn);
    this.#followed.set(folder, followed);
    return followed;
  }

  async #takeIn(folder: string, signal: AbortSignal): Promise<void> {
    const { config, live } = this.#options;
    const [followed, record] = [this.#followed.get(folder), this.#runOf({ folder })];
    if (!followed || !record?.imported) return this.#unfollow(folder);
    const { exists } = followed;
    const tip = await followed.read(signal);
    const git = new Git({ cwd: config.root, signal });
    const change = tip && (await readChange(git, this.#repository(), record.imported.name, tip));
    if (change)
      await live.exclusive(record.runId, (run, stopping) => this.#runs.update(run, change, stopping));
    if (exists) return;
    this.#runs.amend(record.runId, GONE);
    this.#unfollow(folder);
  }

  #unfollow(folder: string): void {
    this.#followed.get(folder)?.close();
    this.#followed.delete(folder);
  }

  #runOf({ ref, folder }: Omit<ImportSource, "name">): RunRecord | undefined {
    return this.#openImports().find(({ imported }) => imported?.ref === ref && imported?.folder === folder);
  }

  #openImports(): RunRecord[] {
    const { store } = this.#options;
    const open = store.entries().filter(({ status }) => !isFinished(status));
    return open.flatMap(({ runId }) => store.peek(runId) ?? []).filter(isAsImported);
  }

  #inTurn<Result>(key: string | undefined, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(key) ?? pLimit(1);
    this.#queues.set(key, queue);
    return queue(work);
  }

  /** Throws `NOT_A_REPOSITORY`. */
  #repository(): RepositoryLayout {
    return this.#options.sandboxes().repository;
  }
}
