import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { onDisk, splitRecords } from "../../git/paths.js";
import { pathList, type RawPath } from "../../git/status.js";
import { paced } from "../../util/async.js";
import { lstat } from "../../util/files.js";
import type { Changes, Entry } from "../changes.js";
import { plumbing, type Repository } from "../repository.js";
import { blockedBy, fingerprinter } from "./disk.js";

export interface FilesSnapshot {
  tree: string;
  /** The fingerprints of the files that went into the tree, taken before git read them. */
  found: Map<RawPath, Entry>;
  /** Paths that are missing only because the checkout is sparse. */
  sparse: Set<RawPath>;
}

/** For an index that only ever holds a tree on its way somewhere. */
export const SCRATCH_INDEX: readonly string[] = [
  "core.splitIndex",
  "core.sparseCheckout",
  "core.fsmonitor",
  "core.safecrlf",
].flatMap((name) => ["-c", `${name}=false`]);

/**
 * The tree `base`, with the paths that a patch touches as they are on disk.
 * They are read whatever the index says of them, so edits to ignored and assume-unchanged files count too.
 */
export async function snapshotFiles(
  repo: Repository,
  base: string,
  changes: Changes,
  touched: Map<RawPath, Entry>,
  folder: string,
): Promise<FilesSnapshot> {
  const scratch = async (args: string[], records?: RawPath[]): Promise<Buffer> => {
    const options = { index: path.join(folder, "files.index"), input: records && pathList(records) };
    return (await plumbing(repo, [...SCRATCH_INDEX, ...args], options)).stdout;
  };
  await scratch(["read-tree", base]);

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
    const gone = new Set(splitRecords(await scratch(["ls-files", "-z", "--deleted"])));
    for (const change of changes.files) if (change.from && !found.has(change.path)) gone.add(change.path);
    for (const file of gone) if (tags.get(file) === "S") sparse.add(file);
    const removed = [...gone].filter((file) => !sparse.has(file));
    if (removed.length > 0) {
      await scratch(["update-index", "-z", "--force-remove", "--stdin"], removed);
      const others = ["ls-files", "-z", "--others", "--exclude-standard", `--exclude=/${STATE_FOLDER}`];
      for (const [file, entry] of await readFiles(repo, splitRecords(await scratch(others)))) {
        found.set(file, entry);
      }
    }
  }

  // An untracked file where the patch adds one is not merged with it. It is in the way.
  for (const file of added) if (!tags.has(file)) found.delete(file);
  await scratch(["update-index", "-z", "--add", "--replace", "--remove", "--stdin"], [...found.keys()]);
  return { tree: (await scratch(["write-tree"])).toString().trim(), found, sparse };
}

/** The fingerprints of those of the paths that are files or links in the working tree. */
export async function readFiles(repo: Repository, files: RawPath[]): Promise<Map<RawPath, Entry>> {
  const fingerprint = fingerprinter(repo.head);
  const found = new Map<RawPath, Entry>();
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
async function readIndexTags(repo: Repository): Promise<Map<RawPath, string>> {
  const { stdout } = await plumbing(repo, ["ls-files", "-z", "-t"]);
  return new Map(splitRecords(stdout).map((record) => [record.slice(2), record.charAt(0)]));
}
