import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import envPaths from "env-paths";

export const STATE_FOLDER = ".clicksmith";
/** A sandbox's `.git` leads to a git directory inside its metadata folder, which is named after its run. */
const SANDBOX_POINTER = /^gitdir: (.+\/clicksmith\/sandboxes\/([\w-]+))\/[\w-]+\n?$/;

export interface Project {
  /** The working tree's root or, outside a repository, the folder itself. */
  root: string;
  repoRoot: string | null;
  /** Sessions, runs and sandboxes. A dev server may serve this folder, so it holds no secret. */
  storageRoot: string;
  /** Credentials, conversations, process ids and the daemon's address. */
  userStateDir: string;
  /** What can be made again, such as the sandboxes of a JavaScript project. */
  cacheDir: string;
  /** Set when the search began inside a sandbox: its folder, and the run that it was made for. */
  sandbox?: { path: string; runId: string };
}

export interface LocateOptions {
  cwd?: string;
  storageRoot?: string;
}

/** Finds the project that a folder belongs to. It starts no process and writes nothing. */
export function locateProject({ cwd = process.cwd(), storageRoot }: LocateOptions = {}): Project {
  const folder = fs.realpathSync.native(cwd);
  const { repoRoot, sandbox } = findWorkingTree(folder);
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
    ...(sandbox && { sandbox }),
  };
}

/** The folders that hold every project's `userStateDir` and `cacheDir`. */
export function userFolders(): { state: string; cache: string } {
  const paths = envPaths("clicksmith", { suffix: "" });
  // env-paths gives XDG's state folder as `log`, which elsewhere is a folder for logs alone.
  return { state: process.platform === "linux" ? paths.log : paths.data, cache: paths.cache };
}

function findWorkingTree(folder: string): Pick<Project, "repoRoot" | "sandbox"> {
  const parent = path.dirname(folder);
  if (parent.endsWith(path.join(path.sep, STATE_FOLDER, "worktrees"))) {
    return {
      repoRoot: findWorkingTree(parent).repoRoot,
      sandbox: { path: folder, runId: path.basename(folder) },
    };
  }
  if (isWorkingTree(folder)) return findOwner(folder) ?? { repoRoot: folder };
  return parent === folder ? { repoRoot: null } : findWorkingTree(parent);
}

/** For a sandbox outside the project, only its `.git` file leads back, by way of the record in its metadata folder. */
function findOwner(folder: string): Pick<Project, "repoRoot" | "sandbox"> | undefined {
  const pointer = path.join(folder, ".git");
  if (!fs.statSync(pointer).isFile()) return undefined;
  const [, metadata, runId] = SANDBOX_POINTER.exec(fs.readFileSync(pointer, "utf8")) ?? [];
  if (!metadata || !runId) return undefined;
  try {
    const { repoRoot } = JSON.parse(fs.readFileSync(path.join(metadata, "sandbox.json"), "utf8"));
    return { repoRoot, sandbox: { path: folder, runId } };
  } catch {
    // The sandbox is being removed, or its project is gone.
    return undefined;
  }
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
