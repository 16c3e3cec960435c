// Writes into a folder where a run's code is running, and may have put a link or a pipe anywhere.
import fs from "node:fs";
import path from "node:path";
import { ClickSmithError } from "@clicksmith/protocol";
import { listFolder, lstat, NO_FOLLOW } from "../util/files.js";
import { isRealFolder } from "../util/paths.js";

const LINK_MODE = "120000";
const MAX_READ_BYTES = 32 * 2 ** 20;

export interface FileState {
  /** For a link, its target. */
  content: Buffer;
  /** As git has it. */
  mode: string;
  /** In place of `content`, where a file is too large to hold in memory. */
  copyOf?: string;
}

/** A run's files, by path. Null is one that it deletes. */
export type ChangedFiles = ReadonlyMap<string, FileState | null>;

/** Null for anything but a file or a link. */
export function readFile(root: string, name: string): FileState | null {
  const file = path.join(root, name);
  const stats = isRealFolder(path.dirname(file)) ? lstat(file) : undefined;
  if (stats?.isSymbolicLink()) return { content: fs.readlinkSync(file, "buffer"), mode: LINK_MODE };
  if (!stats?.isFile()) return null;
  const mode = stats.mode & 0o100 ? "100755" : "100644";
  if (stats.size > MAX_READ_BYTES) return { content: Buffer.alloc(0), mode, copyOf: file };
  const descriptor = fs.openSync(file, fs.constants.O_NONBLOCK | NO_FOLLOW);
  try {
    return { content: fs.readFileSync(descriptor), mode };
  } finally {
    fs.closeSync(descriptor);
  }
}

export function holdsFile(root: string, name: string, wanted: FileState | null): boolean {
  if (wanted && (wanted.copyOf || lstat(path.join(root, name))?.size !== wanted.content.length)) return false;
  const held = readFile(root, name);
  return held && wanted ? held.mode === wanted.mode && held.content.equals(wanted.content) : held === wanted;
}

/** Writes in place, which every watcher takes for a change. */
export function putFile(root: string, name: string, { content, mode, copyOf }: FileState): void {
  const file = pathIn(root, name);
  makeFolder(root, path.dirname(file));
  const old = lstat(file);
  if (old && (mode === LINK_MODE || copyOf || !old.isFile() || old.nlink > 1))
    fs.rmSync(file, { recursive: true });
  if (mode === LINK_MODE) return fs.symlinkSync(content, file);

  const { O_WRONLY, O_CREAT, O_NONBLOCK, COPYFILE_EXCL, COPYFILE_FICLONE } = fs.constants;
  if (copyOf) return fs.copyFileSync(copyOf, file, COPYFILE_EXCL | COPYFILE_FICLONE);
  const permissions = Number.parseInt(mode.slice(-3), 8);
  const descriptor = fs.openSync(file, O_WRONLY | O_CREAT | O_NONBLOCK | NO_FOLLOW, permissions);
  try {
    // A folder may have become a link since it was checked.
    const opened = fs.fstatSync(descriptor);
    if (!isRealFolder(path.dirname(file)) || lstat(file)?.ino !== opened.ino) throw unsafe(name);
    // Not emptied first: a watcher could read it in between.
    fs.writeFileSync(descriptor, content);
    if (opened.size > content.length) fs.ftruncateSync(descriptor, content.length);
    if ((opened.mode ^ permissions) & 0o100) fs.fchmodSync(descriptor, permissions);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Also deletes the folders that this leaves empty, as git does. */
export function deleteFile(root: string, name: string): void {
  const file = pathIn(root, name);
  let folder = path.dirname(file);
  if (!isRealFolder(folder) || lstat(file)?.isDirectory()) return;
  fs.rmSync(file, { force: true });
  for (; folder !== root && listFolder(folder).length === 0; folder = path.dirname(folder))
    fs.rmdirSync(folder);
}

function makeFolder(root: string, folder: string): void {
  if (folder === root) return;
  makeFolder(root, path.dirname(folder));
  if (lstat(folder)?.isDirectory()) return;
  fs.rmSync(folder, { force: true });
  fs.mkdirSync(folder);
}

/** Git refuses these names too, when it checks a tree out. */
function pathIn(root: string, name: string): string {
  if (name.split("/").some((part) => /^\.(?:\.?|git)$/i.test(part))) throw unsafe(name);
  return path.join(root, name);
}

function unsafe(name: string): ClickSmithError {
  return new ClickSmithError(
    "PREVIEW_FAILED",
    `${name} leads out of the preview's sandbox. Judge by the diff.`,
  );
}
