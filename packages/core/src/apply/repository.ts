import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { type GitOptions, type GitResult, git } from "../git/git.js";
import { type GitDirs, locateGitDirs } from "../git/git-dirs.js";

/** The main tree's repository at one moment. */
export interface Repository extends GitDirs {
  root: string;
  hooksDir: string;
  head: string;
  headTree: string;
  branch: string | null;
  /** `CHERRY_PICK_HEAD` or `REVERT_HEAD`, where a reftable holds it and so no file does. */
  pendingRefs: string[];
}

export type PlumbingOptions = Partial<GitOptions> & { index?: string };

export async function readRepository(root: string): Promise<Repository> {
  const revisions = ["--revs-only", "HEAD", "HEAD^{tree}", "--symbolic-full-name", "HEAD"];
  const { stdout } = await git(["rev-parse", "--git-path", "hooks", ...revisions], { cwd: root });
  const [hooksDir = "", head, headTree, ref] = stdout.toString().split("\n");
  if (!head || !headTree) {
    throw new ClickSmithError(
      "BRANCH_CHANGED",
      "The branch that is checked out has no commits yet. Switch back to the run's branch, then try again.",
    );
  }
  const dirs = locateGitDirs(root);
  const mayPend = ["reftable", "MERGE_MSG"].every((name) => fs.existsSync(path.join(dirs.gitDir, name)));
  const list = [
    "for-each-ref",
    "--include-root-refs",
    "--format=%(refname)",
    "CHERRY_PICK_HEAD",
    "REVERT_HEAD",
  ];
  return {
    root,
    ...dirs,
    pendingRefs: mayPend ? (await plumbingLine({ root }, list)).split("\n") : [],
    hooksDir: path.resolve(root, hooksDir),
    head,
    headTree,
    branch: ref?.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : null,
  };
}

/** Runs git in the main tree with hooks off, since the patch may have just rewritten them. */
export function plumbing(
  { root }: Pick<Repository, "root">,
  args: readonly string[],
  { index, env, ...options }: PlumbingOptions = {},
): Promise<GitResult> {
  return git(["-c", `core.hooksPath=${os.devNull}`, ...args], {
    cwd: root,
    ...options,
    env: { ...env, GIT_INDEX_FILE: index },
  });
}

/** The one line that a command prints, such as an object's id. */
export async function plumbingLine(...call: Parameters<typeof plumbing>): Promise<string> {
  return (await plumbing(...call)).stdout.toString().trim();
}

export async function isAncestor(repo: Repository, commit: string, of: string): Promise<boolean> {
  if (commit === of) return true;
  const args = ["merge-base", "--is-ancestor", commit, of];
  return (await plumbing(repo, args, { okCodes: [1, 128] })).exitCode === 0;
}
