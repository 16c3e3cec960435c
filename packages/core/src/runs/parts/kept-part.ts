import fs from "node:fs";
import { ClickSmithError, type Kept, type Run, type TurnResult } from "@clicksmith/protocol";
import pLimit from "p-limit";
import { OWN_INDEX_CONFIG } from "../../git/config.js";
import { type DiffEntry, diffTrees, NO_MODE } from "../../git/diff.js";
import { Git } from "../../git/git.js";
import { locateGitDirs } from "../../git/git-dirs.js";
import { fromRaw, pathList } from "../../git/paths.js";
import { metadataFolder, temporaryPath } from "../../git/temporary-paths.js";
import { rulesOf } from "../../sandbox/isolation.js";
import { allDone } from "../../util/async.js";
import { readHunks, type SplitFile, withHunks } from "./hunks.js";

export function isChoice({ files, hunks }: Kept): boolean {
  return files !== undefined || hunks !== undefined;
}

/**
 * A turn's result with only some files and hunks, as another tree on the same base. So whatever takes a result takes
 * this. If nothing is dropped, it is `result` itself.
 */
export async function keptPart(
  root: string,
  run: Run,
  result: TurnResult,
  kept: Kept,
  signal?: AbortSignal,
): Promise<TurnResult> {
  if (!isChoice(kept)) return result;
  if (rulesOf(run).editsMainTree) {
    throw new ClickSmithError(
      "RUN_STATE",
      `Run ${run.runId} works in your own files, so no part of it can be dropped here. Undo that part in your editor.`,
    );
  }
  const git = new Git({ cwd: root, signal });
  const changes = await readHunks(git, result);
  const [files, hunks] = [new Set(kept.files), new Set(kept.hunks)];
  assertKnown(changes, kept, `Turn ${result.turn} of run ${run.runId}`);

  const isWhole = (change: SplitFile): boolean => namesOf(change).some((name) => files.has(name));
  const chosen = changes.filter((change) => isWhole(change) || change.hunks.some(({ id }) => hunks.has(id)));
  const entries = await pLimit(4).map(chosen, (change) =>
    isWhole(change) ? change.entry : withKeptHunks(git, change, hunks),
  );
  const tree = await writeTree(git, root, result.baseCommit, entries);
  if (tree === result.tree) return result;

  const names = new Set(chosen.flatMap(namesOf));
  await assertNothingReplaced(git, result.baseCommit, tree, names);
  const unresolved = result.unresolved?.filter((name) => names.has(name));
  return {
    ...result,
    tree,
    files: chosen.map(({ file }) => file),
    unresolved: unresolved?.length ? unresolved : undefined,
  };
}

/** The files in which `part` lacks some of the `whole` change. */
export async function droppedFiles(
  root: string,
  whole: TurnResult,
  part: TurnResult,
  signal: AbortSignal,
): Promise<string[]> {
  const differences = await diffTrees(new Git({ cwd: root, signal }), part.tree, whole.tree);
  return differences.map(({ path }) => fromRaw(path));
}

/** A renamed file goes by either name. */
function namesOf({ file: { path, oldPath } }: SplitFile): string[] {
  return oldPath === undefined ? [path] : [path, oldPath];
}

function assertKnown(changes: SplitFile[], { files = [], hunks = [] }: Kept, turn: string): void {
  const names = new Set(changes.flatMap(namesOf));
  const ids = new Set(changes.flatMap((change) => change.hunks.map(({ id }) => id)));
  const [file, hunk] = [files.find((name) => !names.has(name)), hunks.find((id) => !ids.has(id))];
  if (file === undefined && hunk === undefined) return;
  const cause =
    file === undefined ? `has no hunk ${JSON.stringify(hunk)}` : `does not change ${JSON.stringify(file)}`;
  throw new ClickSmithError(
    "CHANGE_NOT_FOUND",
    `${turn} ${cause}. \`clicksmith diff --hunks\` lists its files and hunks.`,
  );
}

async function withKeptHunks(git: Git, { entry, hunks }: SplitFile, kept: Set<string>): Promise<DiffEntry> {
  const read = async (id: string): Promise<Buffer> => (await git.run(["cat-file", "blob", id])).stdout;
  const [before, after] = await allDone([read(entry.oldId), read(entry.newId)]);
  const input = withHunks(
    before,
    after,
    hunks.filter(({ id }) => kept.has(id)),
  );
  return { ...entry, newId: await git.line(["hash-object", "-w", "--no-filters", "--stdin"], { input }) };
}

async function writeTree(git: Git, root: string, base: string, entries: DiffEntry[]): Promise<string> {
  // Removals go first, since another entry may take the same path.
  const lines = [
    ...entries.flatMap(({ oldPath, oldId }) => (oldPath ? `${NO_MODE} ${oldId}\t${oldPath}` : [])),
    ...entries.map(({ path, newMode, newId }) => `${newMode} ${newId}\t${path}`),
  ].sort((a, b) => Number(b.startsWith(NO_MODE)) - Number(a.startsWith(NO_MODE)));
  const index = temporaryPath(metadataFolder(locateGitDirs(root).gitDir));
  const own = git.with({ config: OWN_INDEX_CONFIG, index });
  try {
    await own.run(["read-tree", base]);
    await own.run(["update-index", "-z", "--index-info"], { input: pathList(lines) });
    return await own.line(["write-tree"]);
  } finally {
    fs.rmSync(index, { force: true });
  }
}

/** Git silently removes a file that stands where a kept one needs a folder, and the other way round. */
async function assertNothingReplaced(git: Git, base: string, tree: string, kept: Set<string>): Promise<void> {
  const changed = (await diffTrees(git, base, tree)).map(({ path }) => fromRaw(path));
  const lost = changed.find((name) => !kept.has(name));
  if (lost === undefined) return;
  throw new ClickSmithError(
    "BAD_REQUEST",
    `A kept file takes the place of ${lost}, whose removal was dropped. Keep both, or neither.`,
  );
}
