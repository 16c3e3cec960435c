import fs from "node:fs";
import path from "node:path";
import type { RepositoryRoots } from "./state-paths.js";

export interface GitDirs {
  /** This working tree's own: its HEAD and index. */
  gitDir: string;
  /** What all working trees share: objects, refs and config. */
  commonDir: string;
  /** Whether refs are kept in a reftable, so that HEAD and the branches are not plain files. */
  hasReftable: boolean;
}

/** Follows the files of gitrepository-layout(5), which costs no process. */
export function locateGitDirs(repoRoot: string): GitDirs {
  const dotGit = path.join(repoRoot, ".git");
  const gitDir = fs.statSync(dotGit).isFile() ? follow(dotGit, "gitdir: ") : fs.realpathSync.native(dotGit);
  const pointer = path.join(gitDir, "commondir");
  const commonDir = fs.existsSync(pointer) ? follow(pointer, "") : gitDir;
  return { gitDir, commonDir, hasReftable: fs.existsSync(path.join(commonDir, "reftable")) };
}

/** The working tree that `repoRoot` is a linked worktree of, else `repoRoot` itself. */
export function mainWorkingTree(repoRoot: string, { commonDir } = locateGitDirs(repoRoot)): string {
  return path.basename(commonDir) === ".git" ? path.dirname(commonDir) : repoRoot;
}

function follow(file: string, prefix: string): string {
  const target = fs
    .readFileSync(file, "utf8")
    .slice(prefix.length)
    .replace(/[\r\n]+$/, "");
  return fs.realpathSync.native(path.resolve(path.dirname(file), target));
}

/** Where the user's working tree, our state and git's own folders lie. */
export interface RepositoryLayout extends RepositoryRoots, GitDirs {}
