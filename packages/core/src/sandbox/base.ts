import path from "node:path";
import { ClickSmithError, type Execution } from "@clicksmith/protocol";
import type { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { fromRaw, type RawPath } from "../git/paths.js";
import { findCommits } from "../git/revisions.js";
import { commitSnapshot } from "../git/snapshot-commit.js";
import { statePathTest } from "../git/state-paths.js";
import { readStatus, requireCommit, type Status } from "../git/status.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import { rulesOf } from "./isolation.js";
import type { SandboxLocation } from "./location.js";

const NAMED_FILES = 5;

/** What a sandbox starts from. With uncommitted work included, or in place, `commit` is a snapshot on top of HEAD. */
export interface Base {
  commit: string;
  /** The branch that is checked out in the main tree, or null on a detached HEAD. */
  branch: string | null;
  /** What git ignores in the main tree, from the same `git status`. */
  ignored?: RawPath[];
}

/** Works out what a run starts from. */
export class Bases {
  readonly #repository: RepositoryLayout;
  readonly #location: SandboxLocation;
  /** The same files give the same commit, so that a spare made for them still matches at submit. */
  #lastSnapshot?: { head: string; tree: string; commit: string };

  constructor(repository: RepositoryLayout, location: SandboxLocation) {
    this.#repository = repository;
    this.#location = location;
  }

  /** Throws `NO_COMMITS`, `UNKNOWN_REF` or, unless `allowDirty`, `DIRTY_TREE`. */
  async resolve(git: Git, execution: Execution, { allowDirty = false } = {}): Promise<Base> {
    const { startsFromFiles } = rulesOf(execution);
    if (startsFromFiles || execution.includeUncommitted) return this.#snapshot(git, startsFromFiles);
    const [status, commit] = await Promise.all([
      readStatus(git),
      execution.baseRef === undefined ? undefined : commitOf(git, execution.baseRef),
    ]);
    const { head, branch, ignored } = requireCommit(status);
    if (!allowDirty) this.#refuseDirty(status);
    return { commit: commit ?? head, branch, ignored };
  }

  async #snapshot(git: Git, exactCase: boolean): Promise<Base> {
    const { head, branch, tree, ignored } = await snapshotWorkingTree(git, this.#repository, { exactCase });
    const isKnown = (): boolean => this.#lastSnapshot?.head === head && this.#lastSnapshot.tree === tree;
    const made = isKnown() ? undefined : await commitSnapshot(git, tree, head);
    // Several spares ask at once, and the first answer holds for all.
    if (made && !isKnown()) this.#lastSnapshot = { head, tree, commit: made };
    return { commit: this.#lastSnapshot?.commit as string, branch, ignored };
  }

  #refuseDirty({ tracked, untracked }: Status): void {
    const isState = statePathTest(this.#repository);
    const sandboxes = this.#location.configured;
    const isSandbox = (name: string): boolean =>
      name.endsWith("/") && path.resolve(this.#repository.repoRoot, name, "..") === sandboxes;
    const changed = new Set([...tracked.map((change) => change.path), ...untracked]);
    const files = [...changed]
      .filter((name) => !isState(name))
      .map(fromRaw)
      .filter((name) => !isSandbox(name));
    if (files.length === 0) return;

    const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : "";
    throw new ClickSmithError(
      "DIRTY_TREE",
      `The working tree has uncommitted changes: ${files.slice(0, NAMED_FILES).join(", ")}${more}. Commit or stash them, or start from them with includeUncommitted (--include-uncommitted).`,
      { files },
    );
  }
}

async function commitOf(git: Git, ref: string): Promise<string> {
  const [id] = await findCommits(git, [ref]);
  if (id) return id;
  throw new ClickSmithError(
    "UNKNOWN_REF",
    `baseRef ${JSON.stringify(ref)} names no commit. Give a branch, a tag or a commit of this repository.`,
  );
}
