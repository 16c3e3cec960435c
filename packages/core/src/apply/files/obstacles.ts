import fs from "node:fs";
import { onDisk } from "../../git/paths.js";
import { fromRaw, type RawPath } from "../../git/status.js";
import { paced } from "../../util/async.js";
import { lstat } from "../../util/files.js";
import type { Change } from "../changes.js";
import { blockedBy } from "./disk.js";

/** What stands where the changes add a file and is not removed by them. Git itself overwrites ignored files. */
export async function findObstacles(root: string, changes: readonly Change[]): Promise<RawPath[]> {
  const removed = new Set(changes.filter(({ to }) => !to).map(({ path }) => path));
  // Where names ignore case, the new name of a file that is renamed to another case seems to be taken.
  const leaving = new Map([...removed].map((path) => [fold(path), path]));
  const folders = new Set<RawPath>();
  const obstacles: RawPath[] = [];
  for await (const { path, from } of paced(changes)) {
    if (from) continue;
    for await (const file of paced(filesAt(root, blockedBy(root, path, folders) ?? path))) {
      const namesake = leaving.get(fold(file));
      if (!removed.has(file) && !(namesake && isSameFile(root, file, namesake))) obstacles.push(file);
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

function fold(file: RawPath): string {
  return fromRaw(file).normalize().toLowerCase();
}

function isSameFile(root: string, one: RawPath, other: RawPath): boolean {
  return lstat(onDisk(root, one))?.ino === lstat(onDisk(root, other))?.ino;
}
