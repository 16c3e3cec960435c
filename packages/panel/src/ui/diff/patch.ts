import type { Hunk } from "@clicksmith/protocol";
import { parsePatch, type StructuredPatchHunk } from "diff";

export interface DiffLine {
  kind: "added" | "removed" | "kept" | "gap";
  text: string;
  number?: number;
}

export interface FilePatch {
  path: string;
  /** What the lines do not show, such as a rename. */
  notes: string[];
  lines: DiffLine[];
  added: number;
  removed: number;
}

/** One text for each file. Parsing waits until a file is in sight, since a patch may hold thousands. */
export function splitPatch(patch: string): string[] {
  // Not a multiline `^`, which would also match after a carriage return inside a line.
  return patch ? patch.split(/(?<=\n)(?=diff --git )/) : [];
}

export function parseFile(section: string): FilePatch {
  const [text = "", binary] = section.split("\nGIT binary patch\n");
  const [file] = parsePatch(text);
  const [from, to] = [file?.oldFileName, file?.newFileName].map((name) => name?.replace(/^[ab]\//, ""));
  const lines = file?.hunks.flatMap(linesOf) ?? [];
  const notes = [
    file?.isCreate && "New file",
    file?.isDelete && "Deleted",
    file?.isRename && `Renamed from ${from}`,
    (binary !== undefined || file?.isBinary) && "Binary",
    file?.oldMode && file.newMode && `Mode ${file.oldMode} → ${file.newMode}`,
    file?.newMode === "120000" && "Symbolic link",
  ];
  return {
    path: (file?.isDelete ? from : to) ?? "",
    notes: notes.filter((note) => typeof note === "string"),
    lines,
    added: lines.filter(({ kind }) => kind === "added").length,
    removed: lines.filter(({ kind }) => kind === "removed").length,
  };
}

/** The one of the daemon's hunks that holds a changed line. */
export function hunkOf({ kind, number = 0 }: DiffLine, hunks: Hunk[]): Hunk | undefined {
  const holds = (start: number, count: number): boolean => number >= start && number < start + count;
  if (kind === "added") return hunks.find(({ newStart, newLines }) => holds(newStart, newLines));
  return kind === "removed" ? hunks.find(({ oldStart, oldLines }) => holds(oldStart, oldLines)) : undefined;
}

function linesOf({ lines, oldStart, newStart }: StructuredPatchHunk, index: number): DiffLine[] {
  let [oldNumber, newNumber] = [oldStart, newStart];
  const numbered = lines.map((line): DiffLine => {
    const text = line.slice(1).replace(/\r$/, "");
    if (line.startsWith("\\")) return { kind: "gap", text };
    if (line.startsWith("+")) return { kind: "added", text, number: newNumber++ };
    if (line.startsWith("-")) return { kind: "removed", text, number: oldNumber++ };
    oldNumber++;
    return { kind: "kept", text, number: newNumber++ };
  });
  return index === 0 ? numbered : [{ kind: "gap", text: "⋯" }, ...numbered];
}
