import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ClickSmithError } from "@clicksmith/protocol";
import { readConversion } from "../../git/conversion.js";
import { copyIndex } from "../../git/copy-index.js";
import { Git } from "../../git/git.js";
import { locateGitDirs, type RepositoryLayout } from "../../git/git-dirs.js";
import { fromRaw } from "../../git/paths.js";
import { findCommits } from "../../git/revisions.js";
import { stage } from "../../git/stage.js";
import { statePathTest } from "../../git/state-paths.js";
import { requireCommit } from "../../git/status.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { Checkout } from "../../sandbox/checkout/checkout.js";
import { lstat, statSignature } from "../../util/files.js";
import { assertFewEnough } from "./limit.js";
import type { Tip } from "./read-change.js";

const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "rebase-merge", "rebase-apply"];
/** How long git is given to move HEAD after it has written the index. */
const QUIET_MS = 300;
const RETRY_MS = 50;
const BUSY_MS = 3000;

/**
 * Reads another tool's worktree as a git tree, with an index of ours and the main tree's git settings. It writes
 * nothing to that folder or to its git directory. Make one call at a time.
 */
export class WorktreeReader {
  /** As of the last read. A folder ends in a slash. */
  ignored: string[] = [];
  readonly #repository: RepositoryLayout;
  readonly #folder: string;
  readonly #gitDir: string;
  readonly #index: string;
  /** The signature of the worktree's index when ours was made from it. */
  #copied: string | undefined;

  constructor(repository: RepositoryLayout, folder: string) {
    this.#repository = repository;
    this.#folder = folder;
    this.#gitDir = locateGitDirs(folder).gitDir;
    this.#index = temporaryPath(metadataFolder(repository.gitDir));
  }

  get exists(): boolean {
    return fs.existsSync(path.join(this.#folder, ".git")) && fs.existsSync(this.#gitDir);
  }

  /**
   * A pull writes its files before it moves HEAD, and in between they would pass for uncommitted edits, which need no
   * new consent. So it waits while git is at work there.
   */
  async read(signal: AbortSignal): Promise<Tip> {
    for (let waited = 0; waited < BUSY_MS; waited += RETRY_MS) {
      const before = this.#signIfAtRest();
      const tip = before !== undefined && (await this.#snapshot(before, signal));
      if (tip && before === this.#signIfAtRest()) return tip;
      await sleep(RETRY_MS, undefined, { signal });
    }
    throw new ClickSmithError(
      "INDEX_LOCKED",
      `Git is at work in ${this.#folder}, or has left a lock in ${this.#gitDir}. Try again when it is done.`,
    );
  }

  close(): void {
    for (const file of [this.#index, `${this.#index}.lock`]) fs.rmSync(file, { force: true });
  }

  #signIfAtRest(): string | undefined {
    const find = (name: string): fs.Stats | undefined => lstat(path.join(this.#gitDir, name));
    if (UNFINISHED.some(find)) {
      throw new ClickSmithError(
        "MERGE_IN_PROGRESS",
        `A merge, rebase or cherry-pick is in progress in ${this.#folder}. Finish it, then try again.`,
      );
    }
    const isFresh = Math.abs(Date.now() - (find("index")?.mtimeMs ?? 0)) < QUIET_MS;
    if (isFresh || find("index.lock") || find("HEAD.lock")) return undefined;
    return statSignature(path.join(this.#gitDir, "index"));
  }

  async #snapshot(signature: string, signal: AbortSignal): Promise<Tip> {
    const origin = this.#repository;
    const git = new Git({ cwd: origin.repoRoot, signal });
    const isMain = this.#gitDir === origin.commonDir;
    const ref = isMain ? "main-worktree/HEAD" : `worktrees/${path.basename(this.#gitDir)}/HEAD`;
    const [[found], branch, conversion] = await Promise.all([
      findCommits(git, [ref]),
      git.line(["symbolic-ref", "--quiet", ref], { okCodes: [1] }),
      readConversion(git, origin),
    ]);
    const { head: commit } = requireCommit({ head: found });
    const checkout = new Checkout({ origin, root: this.#folder, index: this.#index, conversion, signal });

    if (signature !== this.#copied) {
      this.close();
      // Its own index knows which files are unchanged, and which a sparse checkout leaves out. A split one is no use.
      const isSplit = fs.readdirSync(this.#gitDir).some((name) => name.startsWith("sharedindex."));
      if (signature && !isSplit) copyIndex(path.join(this.#gitDir, "index"), this.#index);
      else await checkout.git.run(["read-tree", commit]);
    }
    this.#copied = undefined;
    const { status, changes } = await checkout.compare(statePathTest(origin), { refreshIndex: true });
    this.ignored = [...status.ignored, ...status.untracked.filter((name) => name.endsWith("/"))].map(fromRaw);
    assertFewEnough(this.#folder, changes.written.length);
    await stage(checkout.git, changes);
    const tree = await checkout.git.line(["write-tree"]);
    this.#copied = signature;
    return { commit, tree, ref, branch: branch || undefined };
  }
}
