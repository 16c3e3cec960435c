import fs from "node:fs";
import path from "node:path";
import { foldCase, onDisk, parentsOf, type RawPath } from "../../git/paths.js";
import { linkOrCopy } from "../../platform/link-or-copy.js";
import { paced } from "../../util/async.js";
import { errorCode, lstat } from "../../util/files.js";
import type { PathChange } from "../changes.js";
import { MainTreeChanged } from "../refusals.js";
import { blockedBy, type Fingerprint } from "./disk.js";

/** The files of one transaction. `folder` holds the new files and the originals, on the working tree's file system. */
export interface Moves {
  root: string;
  folder: string;
  files: readonly PathChange[];
  fingerprint: Fingerprint;
}

const RACED = ["EEXIST", "ENOENT", "ENOTDIR", "ENOTEMPTY"];

export const stagedFolder = (folder: string): string => path.join(folder, "new");
const originalOf = (folder: string, number: number): string => path.join(folder, `old-${number}`);

/**
 * Swaps the staged files in. Nothing is overwritten: each original is moved out, and checked once no editor can reach it.
 * So whenever the user saves, the edit is either in the tree or in an original that `undoMoves` puts back.
 */
export async function moveFiles({ root, folder, files, fingerprint }: Moves): Promise<void> {
  const folders = new Set<RawPath>();
  const added = new Set(files.flatMap((change) => (change.from ? [] : [foldCase(change.path)])));
  for await (const [number, change] of paced(removalsFirst(files))) {
    try {
      if (blockedBy(root, change.path, folders)) throw new MainTreeChanged([change.path]);
      if (change.from) fs.renameSync(onDisk(root, change.path), originalOf(folder, number));
      else makeRoom(root, change.path);
      // Where names ignore case, a folder that stayed would keep its old case.
      if (!change.to && added.has(foldCase(change.path))) pruneParents(root, change.path);
      if (change.to) place(onDisk(stagedFolder(folder), change.path), onDisk(root, change.path));
    } catch (error) {
      throw RACED.includes(errorCode(error)) ? new MainTreeChanged([change.path]) : error;
    }
  }
  for await (const [number, change] of paced(files.entries())) {
    if (!change.to) pruneParents(root, change.path);
    if (change.from !== (await fingerprint(originalOf(folder, number))))
      throw new MainTreeChanged([change.path]);
  }
}

/**
 * Takes back as much of `moveFiles` as was done, and may itself be cut short and run again.
 * A file that the user has saved since is left alone. Its original goes to `keep`.
 */
export async function undoMoves(
  { root, folder, files, fingerprint }: Moves,
  keep: (original: string, file: RawPath) => void,
): Promise<void> {
  for await (const [number, change] of paced(removalsFirst(files).reverse())) {
    const original = originalOf(folder, number);
    const wasMovedOut = lstat(original) !== undefined;
    if (change.from && !wasMovedOut) continue;

    const file = onDisk(root, change.path);
    const isReachable = !blockedBy(root, change.path);
    const current = isReachable ? await fingerprint(file) : undefined;
    const isOurs = current !== undefined && current === change.to;
    if (isOurs) fs.unlinkSync(file);
    if (!wasMovedOut) {
      if (isReachable) pruneParents(root, change.path);
    } else if (!isReachable || !tryToPlace(original, root, change.path)) {
      if (current !== (await fingerprint(original))) keep(original, change.path);
    }
  }
}

/** Git keeps a folder for each submodule, checked out or not. What is in one is the user's to update. */
export function updateSubmoduleFolders(root: string, submodules: readonly PathChange[]): void {
  for (const { path: file, to } of submodules) {
    if (blockedBy(root, file)) continue;
    if (!to) pruneParents(root, `${file}/`);
    else if (!lstat(onDisk(root, file))) fs.mkdirSync(onDisk(root, file), { recursive: true });
  }
}

/** A removal may make room for an addition: a file for a folder, or the other way round. */
function removalsFirst(files: readonly PathChange[]): [number, PathChange][] {
  return [...files.entries()].sort(([, a], [, b]) => Number(Boolean(a.to)) - Number(Boolean(b.to)));
}

function makeRoom(root: string, file: RawPath): void {
  if (lstat(onDisk(root, file))?.isDirectory()) removeEmptyFolders(root, file);
  else fs.mkdirSync(onDisk(root, path.posix.dirname(file)), { recursive: true });
}

/** Moves something into the tree, and throws if its place is taken. */
function place(source: fs.PathLike, target: fs.PathLike): void {
  const stats = fs.lstatSync(source);
  if (stats.isDirectory()) return fs.renameSync(source, target);
  if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source, "buffer"), target);
  else linkOrCopy(source, target);
  fs.unlinkSync(source);
}

function tryToPlace(source: string, root: string, file: RawPath): boolean {
  try {
    makeRoom(root, file);
    place(source, onDisk(root, file));
    return true;
  } catch (error) {
    if (RACED.includes(errorCode(error))) return false;
    throw error;
  }
}

function removeEmptyFolders(root: string, folder: RawPath): void {
  for (const name of fs.readdirSync(onDisk(root, folder), "latin1")) {
    if (lstat(onDisk(root, `${folder}/${name}`))?.isDirectory())
      removeEmptyFolders(root, `${folder}/${name}`);
  }
  fs.rmdirSync(onDisk(root, folder));
}

function pruneParents(root: string, file: RawPath): void {
  if (blockedBy(root, file)) return;
  for (const parent of parentsOf(file).reverse()) {
    try {
      fs.rmdirSync(onDisk(root, parent));
    } catch (error) {
      if (errorCode(error) !== "ENOENT") return;
    }
  }
}
