import fs from "node:fs";
import path from "node:path";
import { configValue, writeBorrowingGitDir } from "../../git/borrowing-dir.js";
import { plumbing, type Repository } from "../repository.js";

/** Under the user's git folder, so that their `includeIf "gitdir:…"` settings hold there too. */
const hooksGitDir = (gitDir: string): string => path.join(gitDir, "clicksmith-hooks");

/**
 * Makes a git folder that looks like the user's to a hook: their settings, branch, refs and history.
 * What a hook writes there, such as lint-staged's stash, is thrown away with it.
 */
export async function makeGitDir(repo: Repository, head: string): Promise<string> {
  const format = "--format=%(objectname) %(refname)";
  const { stdout: refs } = await plumbing(repo, [
    "for-each-ref",
    format,
    "refs/heads",
    "refs/remotes",
    "refs/tags",
  ]);
  const gitDir = hooksGitDir(repo.gitDir);
  await removeGitDir(repo.gitDir);
  writeBorrowingGitDir(repo, gitDir, {
    commit: head,
    ref: repo.branch ? `refs/heads/${repo.branch}` : undefined,
    config: `[core]\nhooksPath = ${configValue(repo.hooksDir)}\n`,
  });
  fs.writeFileSync(path.join(gitDir, "packed-refs"), refs);
  return gitDir;
}

export function removeGitDir(userGitDir: string): Promise<void> {
  return fs.promises.rm(hooksGitDir(userGitDir), { recursive: true, force: true });
}
