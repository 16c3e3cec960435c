import { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { TreeWatcher } from "../../platform/watch-tree.js";
import type { Tip } from "./read-change.js";
import { WholeRead } from "./whole-read.js";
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
  readonly #whole = new WholeRead();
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

  /** One that is gone reads as it was before its removal began. */
  async read(signal: AbortSignal): Promise<Tip | undefined> {
    const git = new Git({ cwd: this.#repoRoot, signal });
    if (!this.exists) return this.#whole.get(git);
    const tip = await this.#reader.read(signal);
    await this.#whole.add(git, tip);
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
