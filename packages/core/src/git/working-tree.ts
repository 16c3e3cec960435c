import fs from "node:fs";
import path from "node:path";
import { allDone } from "../util/async.js";
import { findCaseRenames } from "./case-renames.js";
import { OWN_INDEX_CONFIG } from "./config.js";
import { copyIndex } from "./copy-index.js";
import type { Git } from "./git.js";
import { locateGitDirs } from "./git-dirs.js";
import { pathList, type RawPath } from "./paths.js";
import { stage, unstagedChanges } from "./stage.js";
import { type RepositoryRoots, statePathTest } from "./state-paths.js";
import { readStatus, requireCommit } from "./status.js";
import { metadataFolder, temporaryPath } from "./temporary-paths.js";

export interface WorkingTree {
  head: string;
  branch: string | null;
  tree: string;
  /** Whether nothing is uncommitted, so that `tree` is HEAD's. */
  clean: boolean;
  ignored: RawPath[];
  /** The untracked paths that are not in `tree` though git does not ignore them, our own state aside. */
  leftOut: RawPath[];
  /** The files that git was asked to stage. */
  offered: RawPath[];
}

interface SnapshotOptions {
  /** An earlier snapshot. What git ignored then stays ignored, whatever has become of `.gitignore`. */
  since?: { commit: string; wasIgnored: (path: RawPath) => boolean };
  /** Takes the case of each name from the disk, even where the user's own git ignores it. */
  exactCase?: boolean;
  /** Untracked files to leave out. */
  skips?: (path: RawPath) => boolean;
}

/** The main tree's files as they are, as a git tree. The user's index, stash and refs are not touched. */
export async function snapshotWorkingTree(
  mainGit: Git,
  roots: RepositoryRoots,
  { since, exactCase, skips }: SnapshotOptions = {},
): Promise<WorkingTree> {
  const { gitDir } = locateGitDirs(roots.repoRoot);
  const index = temporaryPath(metadataFolder(gitDir));
  const git = mainGit.with({ config: OWN_INDEX_CONFIG, index });
  try {
    if (fs.existsSync(path.join(gitDir, "index"))) copyIndex(path.join(gitDir, "index"), index);
    if (since) await git.run(["read-tree", "--reset", "--no-recurse-submodules", since.commit]);
    const [status, renames] = await allDone([
      readStatus(git).then(requireCommit),
      exactCase ? findCaseRenames(git, roots.repoRoot) : [],
    ]);
    const isState = statePathTest(roots);
    const isKeptOut = (name: RawPath): boolean =>
      name.endsWith("/") || Boolean(since?.wasIgnored(name) || skips?.(name));
    const untracked = status.untracked.filter((name) => !isKeptOut(name));
    const changes = unstagedChanges({ ...status, untracked }, renames, isState);
    await stage(git, changes);

    // Our state stays as HEAD has it, even if the user has staged some of it.
    const staged = status.tracked.filter((change) => change.staged !== ".");
    const asInHead = staged
      .filter((change) => isState(change.path))
      .map((change) => `${change.modes.head} ${change.headObject}\t${change.path}`);
    if (asInHead.length > 0 && !since) {
      await git.run(["update-index", "-z", "--index-info"], { input: pathList(asInHead) });
    }
    return {
      head: status.head,
      branch: status.branch,
      tree: await git.line(["write-tree"]),
      clean: changes.removed.length + changes.written.length === 0 && staged.length === asInHead.length,
      offered: changes.written,
      ignored: status.ignored,
      leftOut: status.untracked.filter((name) => isKeptOut(name) && !isState(name)),
    };
  } finally {
    fs.rmSync(index, { force: true });
  }
}
