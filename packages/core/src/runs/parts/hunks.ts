import { buffer } from "node:stream/consumers";
import type { ChangedFile, Hunk } from "@clicksmith/protocol";
import { type DiffEntry, diffTrees } from "../../git/diff.js";
import type { Git } from "../../git/git.js";
import { RENAMES, streamPatch, toChangedFile } from "../../git/patch.js";
import type { Version } from "../../sandbox/sandbox.js";
import { allDone } from "../../util/async.js";
import { hashOf } from "../../util/hash.js";

const ID_CHARS = 10;

/** One file's change, split into its hunks. */
export interface SplitFile {
  entry: DiffEntry;
  file: ChangedFile;
  hunks: Hunk[];
}

type Range = Omit<Hunk, "id">;

/** A version's files and hunks. Any unchanged line parts two hunks, so that edits a line apart can be told apart. */
export async function readHunks(git: Git, { baseCommit, tree }: Version): Promise<SplitFile[]> {
  const [entries, patch] = await allDone([
    diffTrees(git, baseCommit, tree, ...RENAMES),
    buffer(streamPatch(git, ["diff-tree", "-r", "--diff-filter=MR", baseCommit, tree])),
  ]);
  const ranges = rangesByBlobs(patch.toString("latin1"));
  return entries.map((entry) => {
    const blobs = `${entry.oldId}..${entry.newId}`;
    const isPlainFile = entry.oldMode.startsWith("100") && entry.newMode.startsWith("100");
    const hunks = ((isPlainFile && ranges.get(blobs)) || []).map((range, index) => ({
      id: hashOf(`${blobs} ${index} ${entry.path}`).slice(0, ID_CHARS),
      ...range,
    }));
    return { entry, file: toChangedFile(entry), hunks };
  });
}

/** The old content with only these hunks made. It works on bytes, so encodings and line endings stay. */
export function withHunks(before: Buffer, after: Buffer, hunks: Range[]): Buffer {
  const [oldText, newText] = [linesOf(before), linesOf(after)];
  const pieces: string[][] = [];
  let next = 0;
  for (const { oldStart, oldLines, newStart, newLines } of hunks) {
    pieces.push(oldText.slice(next, oldStart - 1), newText.slice(newStart - 1, newStart - 1 + newLines));
    next = oldStart - 1 + oldLines;
  }
  return Buffer.from([...pieces, oldText.slice(next)].flat().join(""), "latin1");
}

function linesOf(content: Buffer): string[] {
  return content.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Keyed by the `old..new` of each file's `index` line, which needs no unquoting as its name would. */
function rangesByBlobs(patch: string): Map<string, Range[]> {
  const found = new Map<string, Range[]>();
  for (const section of patch.split(/(?<=\n)(?=diff --git )/)) {
    const [header = "", ...bodies] = section.split("\n@@ ");
    const blobs = /\nindex (\w+\.\.\w+)/.exec(header)?.[1];
    if (blobs && bodies.length > 0) found.set(blobs, bodies.flatMap(rangesOf));
  }
  return found;
}

/** `body` is one of git's own hunks, from after its first `@@`. */
function rangesOf(body: string): Range[] {
  const [position = "", ...lines] = body.split("\n");
  const [, oldFirst, newFirst] = /^-(\d+)\S* \+(\d+)/.exec(position) ?? [];
  // An empty file starts at line 0.
  let [oldLine, newLine] = [Number(oldFirst) || 1, Number(newFirst) || 1];
  const ranges: Range[] = [];
  let open: Range | undefined;
  for (const [sign] of lines) {
    if (sign === " ") open = undefined;
    else if (sign === "-" || sign === "+") {
      if (!open) {
        open = { oldStart: oldLine, oldLines: 0, newStart: newLine, newLines: 0 };
        ranges.push(open);
      }
      open[sign === "-" ? "oldLines" : "newLines"]++;
    }
    if (sign === " " || sign === "-") oldLine++;
    if (sign === " " || sign === "+") newLine++;
  }
  return ranges;
}
