import { ClickSmithError } from "@clicksmith/protocol";
import { diffTrees } from "../../git/diff.js";
import type { Git } from "../../git/git.js";
import type { RepositoryLayout } from "../../git/git-dirs.js";
import { fromRaw } from "../../git/paths.js";
import { findCommits } from "../../git/revisions.js";
import { requireCommit } from "../../git/status.js";
import type { Version } from "../../sandbox/sandbox.js";
import { allDone } from "../../util/async.js";
import { withoutSettings } from "./left-out.js";
import { assertFewEnough } from "./limit.js";

/** A branch or worktree at one moment. */
export interface Tip {
  commit: string;
  /** With a worktree's uncommitted edits. */
  tree: string;
  /** The ref whose log says how it came to `commit`. */
  ref: string;
  /** The ref that a worktree has checked out, unless its HEAD is detached. */
  branch?: string;
}

export interface ImportedChange extends Version {
  tip: Tip;
  isEmpty: boolean;
  leftOut: string[];
  /** Of its one commit, if it has just one. */
  subject: string | undefined;
  /** The branch that is checked out in the main tree, or null on a detached HEAD. */
  ownBranch: string | null;
}

/** What a branch or worktree has changed since it parted from the main tree's HEAD. */
export async function readChange(
  git: Git,
  repository: RepositoryLayout,
  name: string,
  tip: Tip,
): Promise<ImportedChange> {
  const [[found], ownRef] = await allDone([
    findCommits(git, ["HEAD"]),
    git.line(["symbolic-ref", "--quiet", "HEAD"], { okCodes: [1] }),
  ]);
  const { head } = requireCommit({ head: found });
  const baseCommit = await git.line(["merge-base", head, tip.commit], { okCodes: [1] });
  if (!baseCommit) {
    throw new ClickSmithError(
      "UNKNOWN_REF",
      `${name} shares no commit with HEAD. If this clone is shallow, run \`git fetch --unshallow\`.`,
    );
  }
  const log = ["log", "-z", "--no-show-signature", "--format=%s", "-2", `${baseCommit}..${tip.commit}`, "--"];
  const [changes, subjects] = await allDone([diffTrees(git, baseCommit, tip.tree), git.records(log)]);
  assertFewEnough(name, changes.length);
  const { tree, leftOut } = await withoutSettings(git, repository, tip.tree, changes);
  return {
    tip,
    baseCommit,
    tree,
    isEmpty: changes.length === 0,
    leftOut: leftOut.map(({ path }) => fromRaw(path)),
    subject: subjects.length === 1 ? fromRaw(subjects[0] as string) : undefined,
    ownBranch: ownRef.replace(/^refs\/heads\//, "") || null,
  };
}
