// What can be imported, and what a name stands for.
import path from "node:path";
import { type BranchEntry, ClickSmithError, type Imported } from "@clicksmith/protocol";
import type { Git } from "../../git/git.js";
import { BRANCH_PREFIX, refOfBranch } from "../../git/refs.js";
import { findCommits } from "../../git/revisions.js";
import { listWorktrees, type Worktree } from "../../git/worktrees.js";
import { isWithin, realPath } from "../../util/paths.js";

const LISTED_BRANCHES = 1000;
const FIELDS = ["refname", "symref", "objectname", "committerdate:unix", "authorname", "subject"];

export type ImportSource = Pick<Imported, "name" | "ref" | "folder">;

/** A branch comes before a tag of its name, which a fetch may have brought. As in `git switch`, `origin/` is implied. */
export async function findRef(git: Git, name: string): Promise<ImportSource & { commit: string }> {
  const refs = [refOfBranch(name), `refs/remotes/${name}`, name, `refs/remotes/origin/${name}`];
  const commits = await findCommits(git, refs);
  const index = commits.findIndex(Boolean);
  const [ref, commit] = [refs[index], commits[index]];
  if (ref && commit) return { name: shorten(ref), ref, commit };
  throw new ClickSmithError(
    "UNKNOWN_REF",
    `${JSON.stringify(name)} is no branch, tag or commit of this repository. If it is on a remote, fetch it first.`,
  );
}

/** The worktree that holds `folder`. One may lie within another, so it is the innermost. */
export async function findWorktree(git: Git, repoRoot: string, folder: string): Promise<ImportSource> {
  const refuse = (cause: string): never => {
    throw new ClickSmithError("BAD_CWD", `${JSON.stringify(folder)} ${cause}`);
  };
  const real = realPath(path.resolve(repoRoot, folder)) ?? refuse("does not exist.");
  const [found] = (await realWorktrees(git))
    .filter((each) => isWithin(real, each.folder))
    .sort((a, b) => b.folder.length - a.folder.length);
  if (!found)
    return refuse("is no worktree of this repository. For another clone, fetch its branch and name that.");
  if (found.folder === repoRoot) refuse("is in your own working tree. `git worktree list` shows the others.");
  if (isSandbox(found.ref)) refuse("is a run's sandbox. `clicksmith ls` lists the runs.");
  return sourceOf(found);
}

/** A branch that is checked out shows as its worktree, and one that is the same on a remote shows once. */
export async function listSources(
  git: Git,
  repoRoot: string,
): Promise<{ worktrees: BranchEntry[]; branches: BranchEntry[] }> {
  const [all, unmerged] = await Promise.all([realWorktrees(git), listUnmerged(git)]);
  const byRef = new Map(unmerged.map(({ branch }) => [branch.ref, branch]));
  const worktrees = all
    .filter(({ folder, ref }) => folder !== repoRoot && !isSandbox(ref))
    .map((each) => ({ ...byRef.get(each.ref), ref: undefined, ...sourceOf(each) }));
  const isRemote = (ref = ""): boolean => ref.startsWith("refs/remotes/");
  const local = new Set(unmerged.flatMap(({ commit, branch }) => (isRemote(branch.ref) ? [] : commit)));
  const branches = unmerged
    .filter(({ commit, branch }) => !(isRemote(branch.ref) && local.has(commit)))
    .map(({ branch }) => branch)
    .filter(({ ref }) => !isSandbox(ref) && !all.some((each) => each.ref === ref));
  return { worktrees, branches };
}

async function listUnmerged(git: Git): Promise<{ commit: string; branch: BranchEntry }[]> {
  const format = `--format=${FIELDS.map((field) => `%(${field})`).join("%00")}`;
  const newest = ["--no-merged=HEAD", "--sort=-committerdate", `--count=${LISTED_BRANCHES}`];
  // Before the first commit there is no HEAD, and nothing to list.
  const lines = await git.line(["for-each-ref", format, ...newest, "refs/heads", "refs/remotes"], {
    okCodes: [128, 129],
  });
  return lines.split("\n").flatMap((line) => {
    const [ref, symref, commit, seconds, author, subject] = line.split("\0");
    if (!ref || !commit || symref) return [];
    const committedAt = new Date(Math.min(Number(seconds) * 1000 || 0, Date.now())).toISOString();
    return [
      { commit, branch: { name: shorten(ref), ref, subject: subject?.slice(0, 200), author, committedAt } },
    ];
  });
}

async function realWorktrees(git: Git): Promise<Worktree[]> {
  return (await listWorktrees(git)).flatMap((each) => {
    const folder = realPath(each.folder);
    return folder ? [{ ...each, folder }] : [];
  });
}

export function sourceOf({ folder, ref }: Pick<Worktree, "folder" | "ref">): ImportSource {
  return { name: ref ? shorten(ref) : path.basename(folder), folder };
}

function isSandbox(ref = ""): boolean {
  return new RegExp(`^${refOfBranch(BRANCH_PREFIX)}/(preview-)?[0-9a-f]{12}$`).test(ref);
}

function shorten(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes|tags)\//, "");
}
