import fs from "node:fs";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import type { ChangedFile } from "@clicksmith/protocol";
import { type GitOptions, startGit } from "../git/git.js";
import { UNCOMPRESSED } from "../git/settings.js";
import { allDone } from "../util/async.js";
import { storageFailure } from "../util/files.js";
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

/** Replaces `file` with the patch, whole or not at all, and gives the files that it changes. */
export async function writePatch(
  comparison: Comparison,
  file: string,
  options: GitOptions,
): Promise<ChangedFile[]> {
  const { stdout, done } = startGit(diffArgs(comparison, ["--raw", "-z"]), withoutDiffOptions(options));
  const draft = `${file}.${process.pid}.tmp`;
  const saving = saveAfterList(stdout, draft).catch((error) => {
    stdout.destroy();
    throw storageFailure(file, error);
  });
  try {
    const [list] = await allDone([saving, done]);
    // Replacing a file makes ext4 start to write the new one, which takes long for a large patch.
    await fs.promises.rename(draft, file);
    return parseList(list);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** The stream fails if git does, and git ends if the stream is destroyed. */
export function streamPatch(comparison: Comparison, options: GitOptions): Readable {
  const { stdout, done } = startGit(diffArgs(comparison), withoutDiffOptions(options));
  const patch = new PassThrough().on("close", () => stdout.destroy());
  stdout.pipe(patch, { end: false });
  done.then(
    () => patch.end(),
    (error: Error) => patch.destroy(error),
  );
  return patch;
}

/** Tells of the changed paths that a patch leaves out. */
export function nameIgnored(names: string[]): Pick<Snapshot, "ignoredChanges"> {
  return names.length > 0 ? { ignoredChanges: names.slice(0, IGNORED_CHANGES_LISTED).sort() } : {};
}

/** Git gives the list of files, an empty field and then the patch. This saves the patch and gives the list. */
async function saveAfterList(output: Readable, file: string): Promise<string> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  const descriptor = fs.openSync(file, "wx", 0o600);
  const list: Buffer[] = [];
  let isListed = false;
  try {
    for await (const chunk of output as AsyncIterable<Buffer>) {
      let patchStart = 0;
      if (!isListed) {
        const before = list.at(-1)?.subarray(-1) ?? Buffer.alloc(0);
        const gap = Buffer.concat([before, chunk]).indexOf("\0\0");
        isListed = gap !== -1;
        patchStart = isListed ? gap + 2 - before.length : chunk.length;
        list.push(chunk.subarray(0, patchStart));
      }
      fs.writeFileSync(descriptor, chunk.subarray(patchStart));
    }
  } finally {
    fs.closeSync(descriptor);
  }
  return Buffer.concat(list).toString();
}

/** Each entry is `:<modes> <ids> <letter>`, then a path, or two for a rename. */
function parseList(list: string): ChangedFile[] {
  const fields = list.split("\0").filter(Boolean).reverse();
  const next = (): string => fields.pop() as string;
  const files: ChangedFile[] = [];
  while (fields.length > 0) {
    const letter = next().split(" ")[4]?.charAt(0);
    if (letter === "R") files.push({ oldPath: next(), path: next(), status: "renamed" });
    else
      files.push({
        path: next(),
        status: letter === "A" ? "added" : letter === "D" ? "deleted" : "modified",
      });
  }
  return files;
}

function diffArgs([command, ...sides]: Comparison, more: string[] = []): string[] {
  return [...PLAIN, ...UNCOMPRESSED, command, ...COMPARE, ...PATCH, ...more, ...sides, "--"];
}

/** This variable overrides the number of context lines, and a patch with none does not apply. */
function withoutDiffOptions(options: GitOptions): GitOptions {
  return { ...options, env: { ...options.env, GIT_DIFF_OPTS: undefined } };
}
