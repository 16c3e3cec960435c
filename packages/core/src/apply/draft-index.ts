import fs from "node:fs";
import path from "node:path";
import { parentsOf, splitRecords } from "../git/paths.js";
import { pathList, type RawPath } from "../git/status.js";
import { allDone } from "../util/async.js";
import { linkOrCopy } from "../util/files.js";
import { type Changes, listChanges } from "./changes.js";
import { mergeTrees } from "./merge-trees.js";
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
const TWO_WAY_MERGE = ["read-tree", "-m", "-i", "--no-recurse-submodules"];

/** It lies beside the index, because it replaces that by a rename. */
export const draftFile = (gitDir: string): string => path.join(gitDir, "clicksmith-index");

/** Makes the index that goes with a new commit: the user's own, with the commit's step merged into it. */
export async function draftIndex(repo: Repository, step: Step, changes: Changes): Promise<Draft> {
  // The draft is begun at once, on the bet that none of the step's paths is staged.
  const [staged, isAdvanced] = await allDone([listStaged(repo, step.from), advance(repo, step, changes)]);
  if (isAdvanced && !meet(staged, changes)) return { exact: true };

  const index = startDraft(repo.gitDir);
  const from = await plumbingLine(repo, ["write-tree"], { index });
  const { tree: to, clean, conflicts } = await mergeTrees(repo, step, from, { followFolders: false });
  if (!clean) return { exact: false, conflicts };
  // An entry from `git add --intent-to-add` is in no tree, and would block the file that it announces.
  const added = (await listChanges(repo, { from, to })).files.filter((change) => !change.from);
  const input = pathList(added.map((change) => change.path));
  await plumbing(repo, ["update-index", "-z", "--force-remove", "--stdin"], { index, input });
  await plumbing(repo, [...TWO_WAY_MERGE, from, to], { index });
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
  await plumbing(repo, withPathspecs("add", "--refresh"), { ...options, input: pathList(written) });
}

export function installDraft(gitDir: string): void {
  fs.renameSync(draftFile(gitDir), path.join(gitDir, "index"));
}

export function dropDraft(gitDir: string): void {
  for (const suffix of ["", ".lock"]) fs.rmSync(draftFile(gitDir) + suffix, { force: true });
}

function startDraft(gitDir: string): string {
  const current = path.join(gitDir, "index");
  dropDraft(gitDir);
  // Git replaces an index and never writes into it. A link also keeps the time by which it judges entries.
  if (fs.existsSync(current)) linkOrCopy(current, draftFile(gitDir));
  return draftFile(gitDir);
}

/** Puts the step's entries in a new draft. Unlike `update-index`, both ways keep a sparse checkout's marks. */
async function advance(repo: Repository, step: Step, { files, submodules }: Changes): Promise<boolean> {
  const options = { index: startDraft(repo.gitDir), okCodes: [1, 128] };
  const paths = [...files, ...submodules].map((change) => change.path);
  const reset = withPathspecs("reset", "--quiet", "--no-refresh", "--no-recurse-submodules", step.to);
  const { exitCode } = await (paths.length > 0 && paths.length <= FEW_PATHS
    ? plumbing(repo, reset, { ...options, input: pathList(paths) })
    : plumbing(repo, [...TWO_WAY_MERGE, step.from, step.to], options));
  return exitCode === 0;
}

/** The paths in which the index differs from a commit. */
async function listStaged(repo: Repository, commit: string): Promise<RawPath[]> {
  const args = ["diff-index", "--cached", "-z", "--name-status", "--no-renames", "--ignore-submodules=none"];
  const records = splitRecords((await plumbing(repo, [...args, commit, "--"])).stdout);
  const paths = records.filter((_, at) => at % 2 === 1);
  const unmerged = paths.filter((_, at) => records[at * 2] === "U");
  if (unmerged.length === 0) return paths;
  throw refusal(
    "MERGE_IN_PROGRESS",
    unmerged,
    (list) =>
      `Git has unresolved conflicts in ${list}. Resolve them and \`git add\` the files, then try again.`,
  );
}

/** A file also meets a folder of its name. There git would drop the staged one in silence. */
function meet(staged: RawPath[], { files, folders, submodules }: Changes): boolean {
  const changed = new Set([...files, ...submodules].map((change) => change.path));
  const changedFolders = new Set(folders.map((change) => change.path));
  return staged.some(
    (file) => changedFolders.has(file) || [file, ...parentsOf(file)].some((each) => changed.has(each)),
  );
}

function withPathspecs(...command: string[]): string[] {
  return ["--literal-pathspecs", ...command, "--pathspec-from-file=-", "--pathspec-file-nul"];
}
