import fs from "node:fs";
import path from "node:path";
import { pathList, type RawPath } from "../git/status.js";
import { type Change, type Changes, listChanges } from "./changes.js";
import { linkOrCopy } from "./files/disk.js";
import { mergeTrees } from "./merge-trees.js";
import { parentsOf, splitRecords } from "./paths.js";
import { refusal } from "./refusals.js";
import { plumbing, plumbingLine, type Repository } from "./repository.js";
import type { Step } from "./types.js";

export interface Draft {
  /** Whether the step's entries went in as they are, with no staged edit merged into them. */
  exact: boolean;
  /** Set if the step does not merge with what is staged. */
  conflicts?: RawPath[];
}

/** Git matches each pathspec against each entry, so past this many it is quicker to look at every file. */
const FEW_PATHS = 100;

/** It lies beside the index, because it replaces that by a rename. */
export const draftFile = (gitDir: string): string => path.join(gitDir, "clicksmith-index");

/** Makes the index that goes with a new commit: the user's own, with the commit's step merged into it. */
export async function draftIndex(repo: Repository, step: Step, changes: Changes): Promise<Draft> {
  const index = draftFile(repo.gitDir);
  const current = path.join(repo.gitDir, "index");
  dropDraft(repo.gitDir);
  // Git replaces an index and never writes into it. A link also keeps the time by which it judges entries.
  if (fs.existsSync(current)) linkOrCopy(current, index);

  const advance = ["read-tree", "-m", "-i", "--no-recurse-submodules"];
  if (!(await crossesStagedPath(repo, step, changes))) {
    const direct = await plumbing(repo, [...advance, step.from, step.to], { index, okCodes: [128] });
    if (direct.exitCode === 0) return { exact: true };
  }

  await assertNoUnmergedPaths(repo);
  const staged = await plumbingLine(repo, ["write-tree"], { index });
  const { tree, clean, conflicts } = await mergeTrees(repo, step, staged, { followFolders: false });
  if (!clean) return { exact: false, conflicts };
  // An entry from `git add --intent-to-add` is in no tree, and would block the file that it announces.
  const added = (await listChanges(repo, { from: staged, to: tree })).files.filter(({ from }) => !from);
  const input = pathList(added.map((change) => change.path));
  await plumbing(repo, ["update-index", "-z", "--force-remove", "--stdin"], { index, input });
  await plumbing(repo, [...advance, staged, tree], { index });
  return { exact: false };
}

/** A new entry loses `--assume-unchanged`, and the edit that it hid would go into the user's next commit. */
export async function keepEditsHidden(repo: Repository): Promise<void> {
  const listed = async (index?: string): Promise<RawPath[]> =>
    splitRecords((await plumbing(repo, ["ls-files", "-z", "-v"], { index })).stdout);
  const hidden = new Set(
    (await listed()).filter((line) => line.startsWith("h ")).map((line) => line.slice(2)),
  );
  if (hidden.size === 0) return;
  const index = draftFile(repo.gitDir);
  const kept = (await listed(index)).map((line) => line.slice(2)).filter((file) => hidden.has(file));
  await plumbing(repo, ["update-index", "-z", "--assume-unchanged", "--stdin"], {
    index,
    input: pathList(kept),
  });
}

/** Notes the times of the files just written. Without them, git's plumbing would call those files modified. */
export async function refreshDraft(repo: Repository, written: readonly RawPath[]): Promise<void> {
  if (written.length === 0) return;
  // Any `git status` does the same, so a failure here is no reason to stop.
  const options = { index: draftFile(repo.gitDir), okCodes: [1, 128] };
  if (written.length > FEW_PATHS) {
    await plumbing(repo, ["update-index", "-q", "--ignore-submodules", "--refresh"], options);
    return;
  }
  const args = ["--literal-pathspecs", "add", "--refresh", "--pathspec-from-file=-", "--pathspec-file-nul"];
  await plumbing(repo, args, { ...options, input: pathList(written) });
}

export function installDraft(gitDir: string): void {
  fs.renameSync(draftFile(gitDir), path.join(gitDir, "index"));
}

export function dropDraft(gitDir: string): void {
  for (const suffix of ["", ".lock"]) fs.rmSync(draftFile(gitDir) + suffix, { force: true });
}

/** Whether the step puts a folder where a file is staged, or the reverse. `read-tree` would drop one in silence. */
async function crossesStagedPath(repo: Repository, { from }: Step, changes: Changes): Promise<boolean> {
  const added = (list: Change[]): Set<RawPath> =>
    new Set(list.flatMap((change) => (change.from ? [] : [change.path])));
  const [files, folders] = [added([...changes.files, ...changes.submodules]), added(changes.folders)];
  if (files.size === 0) return false;
  const { stdout } = await plumbing(repo, [
    "diff-index",
    "--cached",
    "-z",
    "--name-only",
    "--diff-filter=d",
    from,
    "--",
  ]);
  return splitRecords(stdout).some(
    (file) => folders.has(file) || parentsOf(file).some((parent) => files.has(parent)),
  );
}

async function assertNoUnmergedPaths(repo: Repository): Promise<void> {
  const entries = splitRecords((await plumbing(repo, ["ls-files", "-z", "--unmerged"])).stdout);
  if (entries.length === 0) return;
  throw refusal(
    "MERGE_IN_PROGRESS",
    entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)),
    (list) =>
      `Git has unresolved conflicts in ${list}. Resolve them and \`git add\` the files, then try again.`,
  );
}
