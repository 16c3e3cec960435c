import { diffTrees } from "../../git/diff.js";
import { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { TreeWatcher } from "../../platform/watch-tree.js";
import type { Tip } from "./read-change.js";
import { WorktreeReader } from "./worktree-reader.js";

/** An editor saves in several steps, and a formatter may follow. */
const SETTLE_MS = 60;
/** After a read that failed, as during a rebase, whose end touches no watched file. */
const RETRY_MS = 2000;

/** A worktree that is read again after each save. */
export class FollowedWorktree {
  readonly #repoRoot: string;
  readonly #reader: WorktreeReader;
  readonly #watcher: TreeWatcher;
  readonly #takeIn: () => Promise<unknown>;
  #last: Tip | undefined;
  /** The last read that did more than delete files. */
  #lastWhole: Tip | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isTakingIn = false;
  #hasChanged = false;
  #isClosed = false;

  /** `takeIn` is to call `read`. It is called again when it rejects. */
  constructor(repository: RepositoryLayout, folder: string, takeIn: () => Promise<unknown>) {
    this.#repoRoot = repository.repoRoot;
    this.#reader = new WorktreeReader(repository, folder);
    this.#watcher = new TreeWatcher(folder, () => this.noteChange());
    this.#takeIn = takeIn;
  }

  get exists(): boolean {
    return this.#reader.exists;
  }

  /** A worktree that is being removed loses its files one by one. So one that is gone reads as it was before that. */
  async read(signal: AbortSignal): Promise<Tip | undefined> {
    if (!this.exists) return this.#lastWhole;
    const tip = await this.#reader.read(signal);
    const git = new Git({ cwd: this.#repoRoot, signal });
    const changes = this.#last && (await diffTrees(git, this.#last.tree, tip.tree));
    if (!changes || tip.commit !== this.#last?.commit || changes.some(({ status }) => status !== "D"))
      this.#lastWhole = tip;
    this.#last = tip;
    if (!this.#isClosed && (this.#watcher.update(this.#reader.ignored) || !this.exists)) this.noteChange();
    return tip;
  }

  noteChange(afterMs = SETTLE_MS): void {
    this.#hasChanged = true;
    if (!this.#isTakingIn && !this.#isClosed)
      this.#timer ??= setTimeout(() => void this.#run(), afterMs).unref();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#watcher.close();
    this.#reader.close();
  }

  async #run(): Promise<void> {
    this.#timer = undefined;
    this.#hasChanged = false;
    this.#isTakingIn = true;
    const hasFailed = await this.#takeIn().then(
      () => false,
      () => true,
    );
    this.#isTakingIn = false;
    if (this.#hasChanged || hasFailed) this.noteChange(this.#hasChanged ? SETTLE_MS : RETRY_MS);
  }
}
