import fs from "node:fs";
import { foldCase, onDisk, type RawPath } from "../../git/paths.js";
import { paced } from "../../util/async.js";
import { lstat } from "../../util/files.js";
import type { PathChange } from "../changes.js";
import { blockedBy } from "./disk.js";

/** What stands where the changes add a file and is not removed by them. Git itself overwrites ignored files. */
export async function findObstacles(root: string, changes: readonly PathChange[]): Promise<RawPath[]> {
  const removed = new Set(changes.filter(({ to }) => !to).map(({ path }) => path));
  // Where names ignore case, the new name of a file that is renamed to another case seems to be taken.
  const leaving = new Map([...removed].map((path) => [foldCase(path), path]));
  const folders = new Set<RawPath>();
  const obstacles: RawPath[] = [];
  for await (const { path, from } of paced(changes)) {
    if (from) continue;
    for await (const file of paced(filesAt(root, blockedBy(root, path, folders) ?? path))) {
      const oldName = leaving.get(foldCase(file));
      if (!removed.has(file) && !(oldName && isSameFile(root, file, oldName))) obstacles.push(file);
    }
  }
  return obstacles;
}

function* filesAt(root: string, file: RawPath): Generator<RawPath> {
  const stats = lstat(onDisk(root, file));
  if (!stats) return;
  if (!stats.isDirectory()) yield file;
  else
    for (const name of fs.readdirSync(onDisk(root, file), "latin1")) yield* filesAt(root, `${file}/${name}`);
}

function isSameFile(root: string, one: RawPath, other: RawPath): boolean {
  return lstat(onDisk(root, one))?.ino === lstat(onDisk(root, other))?.ino;
}
