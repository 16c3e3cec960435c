import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { copyIndex } from "./copy-index.js";
import { git, gitLine } from "./git.js";
import { locateGitDirs } from "./git-dirs.js";
import { sandboxesFolder, scratchPath } from "./scratch.js";
import { OWN_IDENTITY, OWN_INDEX_SETTINGS, settingsEnv } from "./settings.js";
import { stage, unstagedChanges } from "./stage.js";
import { type Repository, statePathTest } from "./state-paths.js";
import { pathList, type RawPath, readStatus, type Status, WITH_IGNORED } from "./status.js";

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

/** An earlier snapshot, whose idea of which files count holds whatever has become of `.gitignore`. */
export interface Earlier {
  commit: string;
  wasIgnored: (path: RawPath) => boolean;
}

/** The main tree's files as they are, as a git tree. The user's index, stash and refs are not touched. */
export async function snapshotWorkingTree(repository: Repository, earlier?: Earlier): Promise<WorkingTree> {
  const { repoRoot: cwd } = repository;
  const { gitDir } = locateGitDirs(cwd);
  const index = scratchPath(sandboxesFolder(gitDir));
  const options = { cwd, env: { ...settingsEnv(OWN_INDEX_SETTINGS), GIT_INDEX_FILE: index }, detached: true };
  try {
    if (fs.existsSync(path.join(gitDir, "index"))) copyIndex(path.join(gitDir, "index"), index);
    const isState = statePathTest(repository);
    if (earlier) await git(["read-tree", "--reset", "--no-recurse-submodules", earlier.commit], options);
    const isKeptOut = (name: RawPath): boolean => name.endsWith("/") || Boolean(earlier?.wasIgnored(name));
    const reading = readStatus([...MAIN_STATUS, WITH_IGNORED], options).then(requireCommit);
    const finding = reading.then(({ tracked, untracked }) =>
      unstagedChanges({ tracked, untracked: untracked.filter((name) => !isKeptOut(name)) }, isState),
    );
    await stage(finding, options);
    const [status, changes] = [await reading, await finding];

    const staged = status.tracked.filter((change) => change.staged !== ".");
    const asInHead = staged
      .filter((change) => isState(change.path))
      .map((change) => `${change.modes.head} ${change.headObject}\t${change.path}`);
    if (asInHead.length > 0 && !earlier) {
      await git(["update-index", "-z", "--index-info"], { ...options, input: pathList(asInHead) });
    }
    return {
      head: status.head,
      branch: status.branch,
      tree: await gitLine(["write-tree"], options),
      clean: changes.removed.length + changes.written.length === 0 && staged.length === asInHead.length,
      offered: changes.written,
      ignored: status.ignored,
      leftOut: status.untracked.filter((name) => isKeptOut(name) && !isState(name)),
    };
  } finally {
    fs.rmSync(index, { force: true });
  }
}

/** A commit that no branch holds. It needs neither the user's name nor their key. */
export function commitSnapshot(repoRoot: string, tree: string, parent: string): Promise<string> {
  return gitLine(["commit-tree", "--no-gpg-sign", "-p", parent, "-m", "Uncommitted work", tree], {
    cwd: repoRoot,
    env: OWN_IDENTITY,
  });
}

/** Work inside a submodule is no part of this repository's commits, so it is not looked for. */
export const MAIN_STATUS = ["--branch", "--no-ahead-behind", "--ignore-submodules=dirty"];

export function requireCommit(status: Status): Status & { head: string } {
  const { head } = status;
  if (head) return { ...status, head };
  throw new ClickSmithError(
    "NO_COMMITS",
    "This repository has no commit to start from. Make a first commit.",
  );
}
