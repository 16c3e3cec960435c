import fs from "node:fs";
import path from "node:path";
import { lstat } from "../files/disk.js";
import { plumbing, type Repository } from "../repository.js";

const COPIED = ["shallow", "info/exclude", "info/attributes"];

/** Under the user's git folder, so that their `includeIf "gitdir:…"` settings hold there too. */
export const hooksGitDir = (gitDir: string): string => path.join(gitDir, "clicksmith-hooks");

/**
 * Makes a git folder that looks like the user's to a hook: their settings, branch, refs and history.
 * What a hook writes there, such as lint-staged's stash, is thrown away with it.
 */
export async function makeGitDir(repo: Repository, head: string): Promise<string> {
  const format = "--format=%(objectname) %(refname)";
  const { stdout: refs } = await plumbing(repo, [
    "for-each-ref",
    format,
    "refs/heads",
    "refs/remotes",
    "refs/tags",
  ]);
  const branch = repo.branch && `refs/heads/${repo.branch}`;
  const files = {
    HEAD: branch ? `ref: ${branch}\n` : `${head}\n`,
    config: configOf(repo),
    "packed-refs": refs,
    "objects/info/alternates": `${path.join(repo.commonDir, "objects")}\n`,
    ...(branch && { [branch]: `${head}\n` }),
  };

  const gitDir = hooksGitDir(repo.gitDir);
  await removeGitDir(repo.gitDir);
  for (const folder of ["refs", "info"]) fs.mkdirSync(path.join(gitDir, folder), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(gitDir, name)), { recursive: true });
    fs.writeFileSync(path.join(gitDir, name), content);
  }
  for (const name of COPIED) {
    const source = path.join(repo.commonDir, name);
    if (lstat(source)) fs.copyFileSync(source, path.join(gitDir, name));
  }
  return gitDir;
}

export function removeGitDir(userGitDir: string): Promise<void> {
  return fs.promises.rm(hooksGitDir(userGitDir), { recursive: true, force: true });
}

function configOf({ head, commonDir, gitDir, hooksDir }: Repository): string {
  const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
  return [
    "[include]",
    `path = ${quote(path.join(commonDir, "config"))}`,
    `path = ${quote(path.join(gitDir, "config.worktree"))}`,
    "[core]",
    "repositoryFormatVersion = 1",
    "bare = false",
    "fsmonitor = false",
    `hooksPath = ${quote(hooksDir)}`,
    "[extensions]",
    `objectFormat = ${head.length === 40 ? "sha1" : "sha256"}`,
    "",
  ].join("\n");
}
