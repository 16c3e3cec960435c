import { createHash } from "node:crypto";
import fs from "node:fs";
import { onDisk, parentsOf, type RawPath } from "../../git/paths.js";
import { lstat } from "../../util/files.js";
import type { TreeEntry } from "../changes.js";

const READ_AT_ONCE = 1024 * 1024;

export type Fingerprint = (file: fs.PathLike) => Promise<TreeEntry | undefined>;

/**
 * Hashes a file or link as a tree would with no filter in between, and gives undefined for anything else.
 * Times are not enough: two saves can fall within one tick of the file system's clock.
 */
export function fingerprinter(sampleId: string): Fingerprint {
  const algorithm = sampleId.length === 40 ? "sha1" : "sha256";
  return async (file) => {
    const stats = lstat(file);
    if (!stats || !isFileOrLink(stats)) return undefined;
    const hash = createHash(algorithm).update(`blob ${stats.size}\0`);
    if (stats.isSymbolicLink()) return `120000 ${hash.update(fs.readlinkSync(file, "buffer")).digest("hex")}`;
    if (stats.size <= READ_AT_ONCE) hash.update(fs.readFileSync(file));
    else
      for await (const chunk of fs.createReadStream(file, { highWaterMark: READ_AT_ONCE }))
        hash.update(chunk);
    return `${stats.mode & 0o100 ? "100755" : "100644"} ${hash.digest("hex")}`;
  };
}

function isFileOrLink(stats: fs.Stats): boolean {
  return stats.isFile() || stats.isSymbolicLink();
}

/**
 * The file or link that stands where one of a path's folders should be. Nothing is read or written through it.
 * One pass over many paths shares `folders`, those that were found to be real.
 */
export function blockedBy(root: string, file: RawPath, folders = new Set<RawPath>()): RawPath | undefined {
  for (const parent of parentsOf(file)) {
    if (folders.has(parent)) continue;
    const stats = lstat(onDisk(root, parent));
    if (!stats?.isDirectory()) return stats && parent;
    folders.add(parent);
  }
  return undefined;
}
