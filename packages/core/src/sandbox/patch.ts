import fs from "node:fs";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import type { ChangedFile } from "@clicksmith/protocol";
import { type GitOptions, git, startGit } from "../git/git.js";
import { storageFailure } from "../store/files.js";
import type { Snapshot, Version } from "./types.js";

/** Plumbing reads few of the user's diff settings, and these options answer for the rest. */
const PLAIN = ["-c", "core.quotePath=true", "-c", "diff.suppressBlankEmpty=false"];
const COMPARE = ["--find-renames", "-l1000", "--ignore-submodules=none"];
const PATCH = ["--patch", "--binary", "--full-index", "--no-ext-diff", "--no-textconv"];
const IGNORED_CHANGES_LISTED = 200;

/** What to compare: an index with a commit, or two trees. */
export type Comparison = readonly [command: string, ...args: string[]];

export const indexAgainst = (baseCommit: string): Comparison => ["diff-index", "--cached", baseCommit];
export const treesOf = ({ baseCommit, tree }: Version): Comparison => ["diff-tree", "-r", baseCommit, tree];

/** Replaces `file`, whole or not at all, with a patch that git writes straight to it. */
export async function writePatch(comparison: Comparison, file: string, options: GitOptions): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  let stdout: number;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.rmSync(draft, { force: true });
    stdout = fs.openSync(draft, "wx", 0o600);
  } catch (error) {
    throw storageFailure(file, error);
  }
  try {
    await git(diffArgs(comparison, PATCH), { ...withoutDiffOptions(options), stdout }).finally(() =>
      fs.closeSync(stdout),
    );
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** The stream fails if git does, and git ends if the stream is destroyed. */
export function streamPatch(comparison: Comparison, options: GitOptions): Readable {
  const { stdout, done } = startGit(diffArgs(comparison, PATCH), withoutDiffOptions(options));
  const patch = new PassThrough().on("close", () => stdout?.destroy());
  stdout?.pipe(patch, { end: false });
  done.then(
    () => patch.end(),
    (error: Error) => patch.destroy(error),
  );
  return patch;
}

export async function listChanges(comparison: Comparison, options: GitOptions): Promise<ChangedFile[]> {
  const { stdout } = await git(diffArgs(comparison, ["--name-status", "-z"]), options);
  const fields = stdout.toString().split("\0").slice(0, -1).reverse();
  const next = (): string => fields.pop() as string;
  const files: ChangedFile[] = [];
  while (fields.length > 0) {
    const letter = next().charAt(0);
    if (letter === "R") files.push({ oldPath: next(), path: next(), status: "renamed" });
    else
      files.push({
        path: next(),
        status: letter === "A" ? "added" : letter === "D" ? "deleted" : "modified",
      });
  }
  return files;
}

/** Tells of the changed paths that a patch leaves out. */
export function nameIgnored(names: string[]): Pick<Snapshot, "ignoredChanges"> {
  return names.length > 0 ? { ignoredChanges: names.slice(0, IGNORED_CHANGES_LISTED).sort() } : {};
}

function diffArgs([command, ...sides]: Comparison, format: string[]): string[] {
  return [...PLAIN, command, ...COMPARE, ...format, ...sides, "--"];
}

/** This variable overrides the number of context lines, and a patch with none does not apply. */
function withoutDiffOptions(options: GitOptions): GitOptions {
  return { ...options, env: { ...options.env, GIT_DIFF_OPTS: undefined } };
}
