import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { Git } from "../git/git.js";
import { type GitDirs, locateGitDirs } from "../git/git-dirs.js";
import { refOfBranch } from "../git/refs.js";
import { words } from "../util/text.js";

/** The main tree's repository at one moment. */
export interface MainRepository extends GitDirs {
  root: string;
  /** Runs in the main tree. */
  git: Git;
  hooksDir: string;
  head: string;
  headTree: string;
  branch: string | null;
  /** `CHERRY_PICK_HEAD` or `REVERT_HEAD`, where a reftable holds it and so no file does. */
  pendingRefs: string[];
}

export async function readRepository(root: string, signal?: AbortSignal): Promise<MainRepository> {
  const git = new Git({ cwd: root, signal });
  const args = words("rev-parse --git-path hooks --revs-only HEAD HEAD^{tree} --symbolic-full-name HEAD");
  const lines = await git.line(args, { config: { "core.hooksPath": undefined } });
  const [hooksDir = "", head, headTree, ref] = lines.split("\n");
  if (!head || !headTree) {
    throw new ClickSmithError(
      "BRANCH_CHANGED",
      "The branch that is checked out has no commits yet. Switch back to the run's branch, then try again.",
    );
  }
  const dirs = locateGitDirs(root);
  const mayBePending = dirs.hasReftable && fs.existsSync(path.join(dirs.gitDir, "MERGE_MSG"));
  const listPending = words(
    "for-each-ref --include-root-refs --format=%(refname) CHERRY_PICK_HEAD REVERT_HEAD",
  );
  return {
    root,
    git,
    ...dirs,
    pendingRefs: mayBePending ? (await git.line(listPending)).split("\n") : [],
    hooksDir: path.resolve(root, hooksDir),
    head,
    headTree,
    branch: ref?.startsWith(refOfBranch("")) ? ref.slice(refOfBranch("").length) : null,
  };
}

export function isSameHead(one: MainRepository, other: MainRepository): boolean {
  return one.head === other.head && one.branch === other.branch;
}
