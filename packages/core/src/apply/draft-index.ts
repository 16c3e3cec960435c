import fs from "node:fs";
import path from "node:path";
import { parseRawDiff } from "../git/diff.js";
import { mergeTrees, type TreeChange } from "../git/merge-trees.js";
import { parentsOf, pathList, type RawPath } from "../git/paths.js";
import { linkOrCopy } from "../platform/link-or-copy.js";
import { allDone } from "../util/async.js";
import { listChanges, type TreeChanges } from "./changes.js";
import { refusal } from "./refusals.js";
import type { MainRepository } from "./repository.js";

export interface DraftIndex {
  /** Set if the step does not merge with what is staged. */
  conflicts?: RawPath[];
}

/** Git matches each pathspec against each entry, so past this many it is quicker to look at every file. */
const FEW_PATHS = 100;
const REFRESH_MS = 5000;
const TWO_WAY_MERGE = ["read-tree", "-m", "-i", "--no-recurse-submodules"];

/** It lies beside the index, because it replaces that by a rename. */
export const draftFile = (gitDir: string): string => path.join(gitDir, "clicksmith-index");

/** Makes the index that goes with a new commit: the user's own, with the commit's step merged into it. */
export async function draftIndex(
  repo: MainRepository,
  step: TreeChange,
  changes: TreeChanges,
): Promise<DraftIndex> {
  // Usually none of the step's paths is staged, so the draft is begun before that is known.
  const [staged, isAdvanced] = await allDone([listStaged(repo, step.from), advance(repo, step, changes)]);
  if (isAdvanced && !overlaps(staged, changes)) return {};

  const index = startDraft(repo.gitDir);
  const from = await repo.git.line(["write-tree"], { index });
  const { tree: to, clean, conflicts } = await mergeTrees(repo.git, step, from, { followFolders: false });
  if (!clean) return { conflicts };
  // An entry from `git add --intent-to-add` is in no tree, and would block the file that it announces.
  const added = (await listChanges(repo.git, { from, to })).files.filter((change) => !change.from);
  const input = pathList(added.map((change) => change.path));
  await repo.git.run(["update-index", "-z", "--force-remove", "--stdin"], { index, input });
  await repo.git.run([...TWO_WAY_MERGE, from, to], { index });
  return {};
}

/** A new entry loses `--assume-unchanged`, and the edit that it hid would go into the user's next commit. */
export async function keepEditsHidden(repo: MainRepository): Promise<void> {
  const listed = (index?: string): Promise<RawPath[]> =>
    repo.git.records(["ls-files", "-z", "-v"], { index });
  const hidden = new Set(
    (await listed()).filter((line) => line.startsWith("h ")).map((line) => line.slice(2)),
  );
  if (hidden.size === 0) return;
  const index = draftFile(repo.gitDir);
  const kept = (await listed(index)).map((line) => line.slice(2)).filter((file) => hidden.has(file));
  await repo.git.run(["update-index", "-z", "--assume-unchanged", "--stdin"], {
    index,
    input: pathList(kept),
  });
}

/** Notes the times of the files just written. Without them, git's plumbing would call those files modified. */
export async function refreshDraft(
  repo: MainRepository,
  written: readonly RawPath[],
  signal: AbortSignal,
): Promise<void> {
  if (written.length === 0) return;
  // It runs the user's clean filters under the index's lock. Any later `git status` does the same work, so a
  // failure or a filter that blocks is no reason to stop.
  const git = repo.git.with({
    index: draftFile(repo.gitDir),
    signal: AbortSignal.any([signal, AbortSignal.timeout(REFRESH_MS)]),
  });
  await (written.length > FEW_PATHS
    ? git.run(["update-index", "-q", "--ignore-submodules", "--refresh"])
    : git.run(withPathspecs("add", "--refresh"), { input: pathList(written) })
  ).catch(() => signal.throwIfAborted());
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

/** Puts the step's entries in a new draft. Unlike `update-index`, both ways keep a sparse checkout's flags. */
async function advance(
  repo: MainRepository,
  step: TreeChange,
  { files, submodules }: TreeChanges,
): Promise<boolean> {
  const options = { index: startDraft(repo.gitDir), okCodes: [1, 128] };
  const paths = [...files, ...submodules].map((change) => change.path);
  const reset = withPathspecs("reset", "--quiet", "--no-refresh", "--no-recurse-submodules", step.to);
  const { exitCode } = await (paths.length > 0 && paths.length <= FEW_PATHS
    ? repo.git.run(reset, { ...options, input: pathList(paths) })
    : repo.git.run([...TWO_WAY_MERGE, step.from, step.to], options));
  return exitCode === 0;
}

/** The paths in which the index differs from a commit. */
async function listStaged(repo: MainRepository, commit: string): Promise<RawPath[]> {
  const args = ["diff-index", "--cached", "-z", "--no-renames", "--ignore-submodules=none"];
  const entries = parseRawDiff(await repo.git.records([...args, commit, "--"]));
  const unmerged = entries.filter(({ status }) => status === "U").map((entry) => entry.path);
  if (unmerged.length === 0) return entries.map((entry) => entry.path);
  throw refusal(
    "MERGE_IN_PROGRESS",
    unmerged,
    (list) =>
      `Git has unresolved conflicts in ${list}. Resolve them and \`git add\` the files, then try again.`,
  );
}

/** A file also overlaps a folder of its name, where git would silently drop the staged one. */
function overlaps(staged: RawPath[], { files, folders, submodules }: TreeChanges): boolean {
  const changed = new Set([...files, ...submodules].map((change) => change.path));
  const changedFolders = new Set(folders.map((change) => change.path));
  return staged.some(
    (file) => changedFolders.has(file) || [file, ...parentsOf(file)].some((each) => changed.has(each)),
  );
}

function withPathspecs(...command: string[]): string[] {
  return ["--literal-pathspecs", ...command, "--pathspec-from-file=-", "--pathspec-file-nul"];
}
