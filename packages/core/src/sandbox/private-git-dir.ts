import fs from "node:fs";
import path from "node:path";
import { quoteConfigValue } from "../git/config.js";
import { copyIndex } from "../git/copy-index.js";
import type { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { fromRaw, rawBytes } from "../git/paths.js";
import { BRANCH_PREFIX, refOfBranch } from "../git/refs.js";
import { temporaryPath } from "../git/temporary-paths.js";
import { listFolder, lstat, NO_FOLLOW, readText, writeFiles } from "../util/files.js";

export interface PrivateGitDirOptions {
  repository: RepositoryLayout;
  commit: string;
  /** The branch that is checked out at `commit`, or null for a detached HEAD. */
  branch: string | null;
  index: string;
  /** From `readUsersRefs`. */
  refs: UsersRefs;
  /** Lines that win over the user's settings. */
  config: string;
  /** Paths for `info/exclude`, beside the user's own. */
  excluded?: string[];
}

export interface UsersRefs {
  /** In the format of `packed-refs`. */
  packed: Buffer;
  /** Each symbolic ref, such as `refs/remotes/origin/HEAD`, with the content of its file. */
  symbolic: Record<string, string>;
}

/** An agent's commits are thrown away and may hold the user's uncommitted work, so none is signed or pushed. */
export const AGENT_CONFIG = [
  "[commit]\ngpgSign = false\n",
  // Only `git push` reads this, and it dies on a value that it does not know, whatever the remote's URL.
  "[push]\nrecurseSubmodules = a ClickSmith sandbox cannot push\n",
  // For tools that push by themselves, such as git-lfs. A remote's `pushurl` beats it.
  '[url "no-push-from-a-clicksmith-sandbox:///"]\npushInsteadOf =\n',
].join("");

const SHA256_LENGTH = 64;

/** What git and we keep in a git directory. Anything else is some tool's, such as the key of an encrypting filter. */
const NOT_A_TOOLS =
  /^([A-Z_]+|branches|commondir|config.*|description|gitdir|hooks|(shared)?index.*|info|lfs|logs|modules|objects|packed-refs|refs|reftable|rebase-.*|rr-cache|sequencer|shallow|worktrees|gc\..*|fsmonitor.*|clicksmith.*|.*\.lock)$/;
const TOOL_FILES_LIMIT = { count: 100, bytes: 1024 * 1024 };

/** The user's branches, remote branches and tags. */
export async function readUsersRefs(git: Git): Promise<UsersRefs> {
  const format = "--format=%(objectname) %(refname) %(symref)";
  const { stdout } = await git.run(["for-each-ref", format, "refs/heads", "refs/remotes", "refs/tags"]);
  const symbolic: UsersRefs["symbolic"] = {};
  let packed = "";
  for (const [, id, ref = "", target] of stdout.toString("latin1").matchAll(/^(\w+) ([^ ]+) ([^\n]*)$/gm)) {
    if (`${ref}/`.startsWith(`${refOfBranch(BRANCH_PREFIX)}/`)) continue;
    if (target) symbolic[fromRaw(ref)] = `ref: ${fromRaw(target)}\n`;
    else packed += `${id} ${ref}\n`;
  }
  return { packed: rawBytes(packed), symbolic };
}

/**
 * Makes `target` a git directory that reads the user's objects and settings, has copies of their refs, and writes
 * only to itself. What it held before is moved to the folder that is returned, for the caller to delete.
 */
export function writePrivateGitDir(target: string, options: PrivateGitDirOptions): string {
  // An agent may have left links in the old one, so nothing is written through it.
  const [draft, old] = [temporaryPath(path.dirname(target)), temporaryPath(path.dirname(target))];
  fill(draft, options);
  // The folder itself stays, since a running process may have it mounted.
  moveEntries(target, old);
  moveEntries(draft, target);
  fs.rmdirSync(draft);
  return old;
}

/** Writes a `.git` file in place, because replacing it would undo a confined process's mount on it. */
export function writePointer(file: string, gitDir: string): void {
  const stats = lstat(file);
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

function fill(folder: string, options: PrivateGitDirOptions): void {
  const { repository, commit, branch, refs, excluded = [] } = options;
  const { gitDir, commonDir } = repository;
  const include = (file: string): string => `[include]\npath = ${quoteConfigValue(file)}\n`;
  const literal = (name: string): string => name.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?");
  fs.mkdirSync(path.join(folder, "refs"), { recursive: true });
  writeFiles(folder, {
    ...refs.symbolic,
    "packed-refs": refs.packed,
    HEAD: branch ? `ref: ${refOfBranch(branch)}\n` : `${commit}\n`,
    ...(branch && { [refOfBranch(branch)]: `${commit}\n` }),
    "objects/info/alternates": `${path.join(commonDir, "objects")}\n`,
    "info/exclude": [readText(path.join(commonDir, "info/exclude")), ...excluded.map(literal)].join("\n/"),
    config: [
      include(path.join(commonDir, "config")),
      include(path.join(gitDir, "config.worktree")),
      "[core]\nrepositoryFormatVersion = 1\nbare = false\nfsmonitor = false\n[gc]\nauto = 0\n",
      commit.length === SHA256_LENGTH ? "[extensions]\nobjectFormat = sha256\n" : "",
      options.config,
    ].join(""),
  });
  const copy = (from: string, names: string[]): void => {
    for (const name of names.filter((each) => fs.existsSync(path.join(from, each)))) {
      fs.cpSync(path.join(from, name), path.join(folder, name), { recursive: true, dereference: true });
    }
  };
  copy(commonDir, ["shallow", "info/attributes", ...toolEntries(commonDir)]);
  copy(gitDir, ["info/sparse-checkout", ...(gitDir === commonDir ? [] : toolEntries(gitDir))]);
  // Not a link, since tools other than git write into an index and do not replace it.
  copyIndex(options.index, path.join(folder, "index"));
}

/** The files and folders of other tools, as far as they are small. Large ones are caches, and no filter's key. */
function toolEntries(gitDir: string): string[] {
  const fits = (file: string, left: typeof TOOL_FILES_LIMIT): boolean => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    left.bytes -= stats?.size ?? 0;
    if (!stats || --left.count < 0 || left.bytes < 0) return false;
    return stats.isDirectory()
      ? listFolder(file).every(({ name }) => fits(path.join(file, name), left))
      : stats.isFile();
  };
  return listFolder(gitDir)
    .map(({ name }) => name)
    .filter((name) => !NOT_A_TOOLS.test(name) && fits(path.join(gitDir, name), { ...TOOL_FILES_LIMIT }));
}

function moveEntries(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const { name } of listFolder(from)) fs.renameSync(path.join(from, name), path.join(to, name));
}
