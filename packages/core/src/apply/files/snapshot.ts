import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { OWN_INDEX_CONFIG } from "../../git/config.js";
import { onDisk, pathList, type RawPath } from "../../git/paths.js";
import { paced } from "../../util/async.js";
import { lstat } from "../../util/files.js";
import type { TreeChanges, TreeEntry } from "../changes.js";
import type { MainRepository } from "../repository.js";
import { blockedBy, fingerprinter } from "./disk.js";

export interface FilesSnapshot {
  tree: string;
  /** The fingerprints of the files that went into the tree, taken before git read them. */
  found: Map<RawPath, TreeEntry>;
  /** Paths that are missing only because the checkout is sparse. */
  sparse: Set<RawPath>;
}

/** For an index that is thrown away after a command or two. */
export const TEMPORARY_INDEX_CONFIG = {
  ...OWN_INDEX_CONFIG,
  "core.sparseCheckout": "false",
  "core.fsmonitor": "false",
};

/**
 * The tree `base`, with the paths that a patch touches as they are on disk.
 * They are read whatever the index says of them, so edits to ignored and assume-unchanged files count too.
 */
export async function snapshotFiles(
  repo: MainRepository,
  base: string,
  changes: TreeChanges,
  touched: Map<RawPath, TreeEntry>,
  folder: string,
): Promise<FilesSnapshot> {
  const git = repo.git.with({ config: TEMPORARY_INDEX_CONFIG, index: path.join(folder, "files.index") });
  const updateIndex = (flags: string[], paths: RawPath[]): Promise<unknown> =>
    git.run(["update-index", "-z", ...flags, "--stdin"], { input: pathList(paths) });
  await git.run(["read-tree", base]);

  const found = new Map(touched);
  const added = changes.files.filter(({ from }) => !from).map((change) => change.path);
  const missing = [
    ...changes.files.filter((change) => change.from && !found.has(change.path)),
    ...changes.folders.filter(
      (change) => change.from && !lstat(onDisk(repo.root, change.path))?.isDirectory(),
    ),
  ];
  const needsIndex = missing.length > 0 || added.some((file) => found.has(file));
  const tags = needsIndex ? await readIndexTags(repo) : new Map<RawPath, string>();
  const sparse = new Set<RawPath>();

  if (missing.length > 0) {
    // What is missing may have been renamed, which only the rest of the tree can tell.
    const gone = new Set(await git.records(["ls-files", "-z", "--deleted"]));
    for (const change of changes.files) if (change.from && !found.has(change.path)) gone.add(change.path);
    for (const file of gone) if (tags.get(file) === "S") sparse.add(file);
    const removed = [...gone].filter((file) => !sparse.has(file));
    if (removed.length > 0) {
      await updateIndex(["--force-remove"], removed);
      const others = ["ls-files", "-z", "--others", "--exclude-standard", `--exclude=/${STATE_FOLDER}`];
      for (const [file, entry] of await readFiles(repo, await git.records(others))) {
        found.set(file, entry);
      }
    }
  }

  // An untracked file where the patch adds one is not merged with it. It is in the way.
  for (const file of added) if (!tags.has(file)) found.delete(file);
  await updateIndex(["--add", "--replace", "--remove"], [...found.keys()]);
  return { tree: await git.line(["write-tree"]), found, sparse };
}

/** The fingerprints of those of the paths that are files or links in the working tree. */
export async function readFiles(repo: MainRepository, files: RawPath[]): Promise<Map<RawPath, TreeEntry>> {
  const fingerprint = fingerprinter(repo.head);
  const found = new Map<RawPath, TreeEntry>();
  const folders = new Set<RawPath>();
  for await (const file of paced(files)) {
    const entry = blockedBy(repo.root, file, folders)
      ? undefined
      : await fingerprint(onDisk(repo.root, file));
    if (entry) found.set(file, entry);
  }
  return found;
}

/** Every tracked path, with `S` for one that a sparse checkout leaves out. */
async function readIndexTags(repo: MainRepository): Promise<Map<RawPath, string>> {
  const records = await repo.git.records(["ls-files", "-z", "-t"]);
  return new Map(records.map((record) => [record.slice(2), record.charAt(0)]));
}
