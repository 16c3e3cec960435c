import fs from "node:fs";
import path from "node:path";
import { copyFiles, include, writeBorrowingGitDir, writeFiles } from "../git/borrowing-dir.js";
import { copyIndex } from "../git/copy-index.js";
import { scratchPath } from "../git/scratch.js";
import { listFolder, NO_FOLLOW } from "../util/files.js";
import { branchRef } from "./refs.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

/**
 * Makes, or makes anew, a git directory that borrows the user's objects and settings and keeps its own commits.
 * The folder itself stays, since a running jail may have it mounted.
 */
export async function writePrivateGitDir(
  site: Site,
  slot: Slot,
  target: string,
  commit: string,
): Promise<void> {
  const isNew = fs.mkdirSync(target, { recursive: true }) !== undefined;
  // An agent may have left links in the old one, so nothing is written through it.
  const folder = isNew ? target : scratchPath(site.folder);
  // These commits are thrown away, and the user's key is out of a jail's reach.
  const config = "[commit]\ngpgSign = false\n[gc]\nauto = 0\n";
  writeBorrowingGitDir(site, folder, { commit, ref: branchRef(slot.runId), config });
  copyFiles(site.gitDir, folder, ["info/sparse-checkout"]);
  copyIndex(slot.index, path.join(folder, "index"));
  if (isNew) return;

  const trash = scratchPath(site.folder);
  moveEntries(target, trash);
  moveEntries(folder, target);
  fs.rmdirSync(folder);
  await site.janitor.discard(trash);
}

export function worktreeGitDir(site: Site, runId: string): string {
  return path.join(site.commonDir, "worktrees", `clicksmith-${runId}`);
}

/** Writes, in the slot, a linked worktree's git directory as gitrepository-layout(5) describes one. */
export function draftWorktree(site: Site, slot: Slot, root: string): void {
  const ownConfig = path.join(site.gitDir, "config.worktree");
  writeFiles(slot.worktree, {
    gitdir: `${path.join(root, ".git")}\n`,
    commondir: "../..\n",
    HEAD: `ref: ${branchRef(slot.runId)}\n`,
    ...(fs.existsSync(ownConfig) && { "config.worktree": `${include(ownConfig)}[core]\nbare = false\n` }),
  });
  copyFiles(site.gitDir, slot.worktree, ["info/sparse-checkout"]);
  // No link, since tools other than git write into an index and do not replace it.
  copyIndex(slot.index, path.join(slot.worktree, "index"));
}

/**
 * Makes the files at `root` a linked worktree: `git worktree add` takes no folder that has files.
 * False if this repository can have none.
 */
export async function registerWorktree(site: Site, slot: Slot, root: string): Promise<boolean> {
  // With refs in a table, HEAD is not a file that we can write.
  if (fs.existsSync(path.join(site.commonDir, "reftable"))) return false;
  const folder = worktreeGitDir(site, slot.runId);
  try {
    if (!fs.existsSync(slot.worktree)) draftWorktree(site, slot, root);
    if (fs.existsSync(folder)) await site.janitor.discard(folder);
    fs.mkdirSync(path.dirname(folder), { recursive: true });
    fs.renameSync(slot.worktree, folder);
    return true;
  } catch (error) {
    site.log.info("Could not add a worktree, so the sandbox is a branch.", error);
    await site.janitor.discard(slot.worktree);
    return false;
  }
}

/** Writes a `.git` file in place, because replacing it would undo a jail's mount upon it. */
export function writePointer(file: string, gitDir: string): void {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats && !(stats.isFile() && stats.nlink === 1)) fs.rmSync(file, { recursive: true });
  const pointer = `gitdir: ${gitDir}\n`;
  const descriptor = fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_CREAT | NO_FOLLOW);
  try {
    // Cut to length afterwards: ext4 flushes a file that was emptied and then written.
    fs.writeFileSync(descriptor, pointer);
    fs.ftruncateSync(descriptor, Buffer.byteLength(pointer));
  } finally {
    fs.closeSync(descriptor);
  }
}

function moveEntries(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const { name } of listFolder(from)) fs.renameSync(path.join(from, name), path.join(to, name));
}
