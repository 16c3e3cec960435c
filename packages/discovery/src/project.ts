import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import envPaths from "env-paths";

export const STATE_FOLDER = ".clicksmith";

export interface Project {
  /** The working tree's root or, outside a repository, the folder itself. */
  root: string;
  repoRoot: string | null;
  /** Sessions, runs and sandboxes. A dev server may serve this folder, so it holds no secret. */
  storageRoot: string;
  /** Credentials, conversations, process ids and the daemon's address. */
  userStateDir: string;
  /** What can be made again. */
  cacheDir: string;
  /** Set when the search began inside a sandbox: its folder's name, the id of the run that it was made for. */
  sandboxId?: string;
}

export interface LocateOptions {
  cwd?: string;
  storageRoot?: string;
}

/** Finds the project that a folder belongs to. It starts no process and writes nothing. */
export function locateProject({ cwd = process.cwd(), storageRoot }: LocateOptions = {}): Project {
  const folder = fs.realpathSync.native(cwd);
  const { repoRoot, sandboxId } = findWorkingTree(folder);
  const root = repoRoot ?? folder;
  const chosen = storageRoot === undefined ? undefined : path.resolve(folder, storageRoot);
  // A working tree has one daemon, wherever its state is kept.
  const key = keyOf(repoRoot ?? chosen ?? folder);
  const cacheDir = path.join(userFolders().cache, "projects", key);
  return {
    root,
    repoRoot,
    storageRoot: chosen ?? (repoRoot ? path.join(repoRoot, STATE_FOLDER) : path.join(cacheDir, "storage")),
    userStateDir: path.join(userFolders().state, "projects", key),
    cacheDir,
    ...(sandboxId && { sandboxId }),
  };
}

/** The folders that hold every project's `userStateDir` and `cacheDir`. */
export function userFolders(): { state: string; cache: string } {
  const paths = envPaths("clicksmith", { suffix: "" });
  // env-paths gives XDG's state folder as `log`, which elsewhere is a folder for logs alone.
  return { state: process.platform === "linux" ? paths.log : paths.data, cache: paths.cache };
}

function findWorkingTree(folder: string): { repoRoot: string | null; sandboxId?: string } {
  const parent = path.dirname(folder);
  if (parent.endsWith(path.join(path.sep, STATE_FOLDER, "worktrees"))) {
    return { repoRoot: findWorkingTree(parent).repoRoot, sandboxId: path.basename(folder) };
  }
  if (isWorkingTree(folder)) return { repoRoot: folder };
  return parent === folder ? { repoRoot: null } : findWorkingTree(parent);
}

function isWorkingTree(folder: string): boolean {
  const git = path.join(folder, ".git");
  const stats = fs.statSync(git, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFile() || fs.existsSync(path.join(git, "HEAD")));
}

function keyOf(folder: string): string {
  const name = path
    .basename(folder)
    .replace(/[^\w-]/g, "_")
    .slice(0, 32);
  return `${name}-${createHash("sha256").update(folder).digest("hex").slice(0, 12)}`;
}
