import { Git } from "../git/git.js";
import { fromRaw } from "../git/paths.js";
import { type RepositoryRoots, statePathTest } from "../git/state-paths.js";
import { readStatus, requireCommit } from "../git/status.js";

/** The user's files: a commit, and the paths at which the disk differs from it. */
export interface Today {
  head: string;
  edited: string[];
}

/** It costs one `git status`, and writes nothing to the user's repository. */
export async function readToday(roots: RepositoryRoots, signal: AbortSignal): Promise<Today> {
  const { head, tracked, untracked } = requireCommit(
    await readStatus(new Git({ cwd: roots.repoRoot, signal })),
  );
  const isState = statePathTest(roots);
  const names = [...tracked.map((change) => change.path), ...untracked];
  return { head, edited: names.filter((name) => !isState(name) && !name.endsWith("/")).map(fromRaw) };
}
