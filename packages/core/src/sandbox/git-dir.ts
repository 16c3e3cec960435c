import fs from "node:fs";
import path from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { scratchPath } from "../git/scratch.js";
import { listFolder, NO_FOLLOW } from "../store/files.js";
import { branchRef } from "./refs.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

const SHA256_LENGTH = 64;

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
  const ref = branchRef(slot.runId);
  writeFiles(folder, {
    HEAD: `ref: ${ref}\n`,
    [ref]: `${commit}\n`,
    "objects/info/alternates": `${path.join(site.commonDir, "objects")}\n`,
    config: privateConfig(site, commit),
  });
  copyFiles(site.commonDir, folder, ["shallow", "info/exclude", "info/attributes"]);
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

/**
 * Makes the files at `root` a linked worktree, as gitrepository-layout(5) describes one: `git worktree add`
 * takes no folder that has files. False if this repository can have none.
 */
export function registerWorktree(site: Site, slot: Slot, root: string): boolean {
  // With refs in a table, HEAD is not a file that we can write.
  if (fs.existsSync(path.join(site.commonDir, "reftable"))) return false;
  const folder = worktreeGitDir(site, slot.runId);
  const ownConfig = path.join(site.gitDir, "config.worktree");
  try {
    writeFiles(folder, {
      gitdir: `${path.join(root, ".git")}\n`,
      commondir: "../..\n",
      HEAD: `ref: ${branchRef(slot.runId)}\n`,
      ...(fs.existsSync(ownConfig) && { "config.worktree": `${include(ownConfig)}[core]\nbare = false\n` }),
    });
    copyFiles(site.gitDir, folder, ["info/sparse-checkout"]);
    copyIndex(slot.index, path.join(folder, "index"));
    return true;
  } catch (error) {
    site.log.info("Could not add a worktree, so the sandbox is a branch.", error);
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

function privateConfig({ commonDir, gitDir }: Site, commit: string): string {
  return [
    include(path.join(commonDir, "config")),
    include(path.join(gitDir, "config.worktree")),
    "[core]\nrepositoryFormatVersion = 1\nbare = false\nfsmonitor = false\n",
    commit.length === SHA256_LENGTH ? "[extensions]\nobjectFormat = sha256\n" : "",
    // These commits are thrown away, and the user's key is out of a jail's reach.
    "[commit]\ngpgSign = false\n[gc]\nauto = 0\n",
  ].join("");
}

function include(file: string): string {
  return `[include]\npath = "${file.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`;
}

function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

function copyFiles(from: string, to: string, names: string[]): void {
  const present = names.filter((name) => fs.existsSync(path.join(from, name)));
  writeFiles(to, Object.fromEntries(present.map((name) => [name, fs.readFileSync(path.join(from, name))])));
}

function moveEntries(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const { name } of listFolder(from)) fs.renameSync(path.join(from, name), path.join(to, name));
}
