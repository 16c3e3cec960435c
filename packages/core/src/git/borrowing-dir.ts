import fs from "node:fs";
import path from "node:path";
import type { GitDirs } from "./git-dirs.js";

interface Start {
  commit: string;
  /** The branch that is checked out at `commit`. With none, HEAD is detached. */
  ref?: string;
  /** Lines that win over the user's settings. */
  config: string;
}

const SHA256_LENGTH = 64;

/** Fills `folder` as a git directory that reads the user's objects and settings, and writes only to itself. */
export function writeBorrowingGitDir(
  { gitDir, commonDir }: GitDirs,
  folder: string,
  { commit, ref, config }: Start,
): void {
  fs.mkdirSync(path.join(folder, "refs"), { recursive: true });
  writeFiles(folder, {
    HEAD: ref ? `ref: ${ref}\n` : `${commit}\n`,
    ...(ref && { [ref]: `${commit}\n` }),
    "objects/info/alternates": `${path.join(commonDir, "objects")}\n`,
    config: [
      include(path.join(commonDir, "config")),
      include(path.join(gitDir, "config.worktree")),
      "[core]\nrepositoryFormatVersion = 1\nbare = false\nfsmonitor = false\n",
      commit.length === SHA256_LENGTH ? "[extensions]\nobjectFormat = sha256\n" : "",
      config,
    ].join(""),
  });
  copyFiles(commonDir, folder, ["shallow", "info/exclude", "info/attributes"]);
}

export const include = (file: string): string => `[include]\npath = ${configValue(file)}\n`;

export function configValue(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

export function copyFiles(from: string, to: string, names: string[]): void {
  const present = names.filter((name) => fs.existsSync(path.join(from, name)));
  writeFiles(to, Object.fromEntries(present.map((name) => [name, fs.readFileSync(path.join(from, name))])));
}
