// What the user's repository knows of a sandbox: a ref for its base, its branch, and its entry in `git worktree list`.

import fs from "node:fs";
import path from "node:path";
import type { Isolation, SandboxInfo } from "@clicksmith/protocol";
import type { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { isAncestor } from "../git/merge-trees.js";
import { baseRef, branchRef, writeRefs } from "../git/refs.js";
import { withoutUncommitted } from "../git/snapshot-commit.js";
import { lstat, writeFiles } from "../util/files.js";

/**
 * Registers a sandbox, and gives the isolation that it really has. A `worktree` becomes a `branch` where git can
 * list none. The sandbox never uses this branch or entry: its own git directory has a branch of the same name.
 */
export async function register(
  git: Git,
  repository: RepositoryLayout,
  runId: string,
  info: SandboxInfo,
): Promise<Isolation> {
  const hasBranch = await writeBaseAndBranch(git, runId, info.baseCommit).then(
    () => true,
    // A branch named just `clicksmith` leaves no room for ours.
    () => writeRefs(git, { [baseRef(runId)]: info.baseCommit }).then(() => false),
  );
  // With a reftable, a worktree's HEAD is not a file that we can write.
  if (!hasBranch || info.isolation !== "worktree" || repository.hasReftable) return "branch";
  try {
    // `git worktree add` takes no folder that has files, so these are written as gitrepository-layout(5) describes.
    writeFiles(worktreeEntry(repository, runId), {
      commondir: "../..\n",
      HEAD: `ref: ${branchRef(runId)}\n`,
      gitdir: `${path.join(info.path, ".git")}\n`,
    });
    return "worktree";
  } catch {
    return "branch";
  }
}

/** Follows a sandbox to a new base. A `branch` stays where it is, since git lets the user switch to it. */
export function registerBase(git: Git, runId: string, { isolation, baseCommit }: SandboxInfo): Promise<void> {
  return isolation === "worktree"
    ? writeBaseAndBranch(git, runId, baseCommit)
    : writeRefs(git, { [baseRef(runId)]: baseCommit });
}

/** Removes all that `register` made. The branch stays if the user has switched to it or committed on it. */
export async function unregister(
  git: Git,
  repository: RepositoryLayout,
  runId: string,
  { isolation, baseCommit }: SandboxInfo,
): Promise<void> {
  const entry = worktreeEntry(repository, runId);
  if (lstat(entry)) fs.rmSync(entry, { recursive: true });
  const listed = await git.line(["for-each-ref", "--format=%(HEAD)%(objectname)", branchRef(runId)]);
  const tip = /^ (\w+)$/.exec(listed)?.[1];
  const isOurs = tip !== undefined && (isolation === "worktree" || (await isAncestor(git, tip, baseCommit)));
  await writeRefs(git, { [baseRef(runId)]: null, ...(isOurs && { [branchRef(runId)]: null }) });
}

/** `git push --all` sends the branch, so it must stop short of the user's uncommitted work. */
async function writeBaseAndBranch(git: Git, runId: string, baseCommit: string): Promise<void> {
  await writeRefs(git, {
    [baseRef(runId)]: baseCommit,
    [branchRef(runId)]: await withoutUncommitted(git, baseCommit),
  });
}

function worktreeEntry({ commonDir }: RepositoryLayout, runId: string): string {
  return path.join(commonDir, "worktrees", `clicksmith-${runId}`);
}
