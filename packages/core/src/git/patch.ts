import fs from "node:fs";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import type { ChangedFile } from "@clicksmith/protocol";
import { allDone } from "../util/async.js";
import { storageFailure } from "../util/files.js";
import { words } from "../util/text.js";
import { type DiffEntry, parseRawDiff } from "./diff.js";
import type { Git } from "./git.js";
import { fromRaw, splitRecords } from "./paths.js";

/** Plumbing reads few of the user's diff settings, and these options override the rest. */
const PLAIN = {
  config: { "core.quotePath": "true", "diff.suppressBlankEmpty": "false" },
  // This variable sets the number of context lines, and a patch with none does not apply.
  env: { GIT_DIFF_OPTS: undefined },
};
export const RENAMES = ["--find-renames", "-l1000"];
const PATCH = [
  ...RENAMES,
  ...words("--ignore-submodules=none --patch --binary --full-index --no-ext-diff --no-textconv"),
];
const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };

/** What to compare: an index with a commit, or two trees. */
export type DiffSides = readonly [command: string, ...args: string[]];

export const indexAgainst = (commit: string): DiffSides => ["diff-index", "--cached", commit];
export const betweenTrees = (from: string, to: string): DiffSides => ["diff-tree", "-r", from, to];

/** Replaces `file` with the patch, whole or not at all, and gives the files that it changes. */
export async function writePatch(
  git: Git,
  [command, ...sides]: DiffSides,
  file: string,
): Promise<ChangedFile[]> {
  const { stdout, done } = git.with(PLAIN).start([command, ...PATCH, "--raw", "-z", ...sides, "--"]);
  const draft = `${file}.${process.pid}.tmp`;
  const saving = saveAfterList(stdout, draft).catch((error) => {
    stdout.destroy();
    throw storageFailure(file, error);
  });
  try {
    const [list] = await allDone([saving, done]);
    // ext4 flushes a file that replaces another, which is slow for a large patch, so this must not block.
    await fs.promises.rename(draft, file);
    return parseRawDiff(splitRecords(list)).map(toChangedFile);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** The stream fails if git does, and git ends if the stream is destroyed. */
export function streamPatch(git: Git, [command, ...sides]: DiffSides): Readable {
  const { stdout, done } = git.with(PLAIN).start([command, ...PATCH, ...sides, "--"]);
  const patch = new PassThrough().on("close", () => stdout.destroy());
  stdout.pipe(patch, { end: false });
  done.then(
    () => patch.end(),
    (error: Error) => patch.destroy(error),
  );
  return patch;
}

/** Git gives the list of files, an empty field and then the patch. This saves the patch and gives the list. */
async function saveAfterList(output: Readable, file: string): Promise<Buffer> {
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
  return Buffer.concat(list);
}

export function toChangedFile({ path: file, oldPath, status }: DiffEntry): ChangedFile {
  return {
    path: fromRaw(file),
    status: STATUSES[status] ?? "modified",
    ...(oldPath && { oldPath: fromRaw(oldPath) }),
  };
}
