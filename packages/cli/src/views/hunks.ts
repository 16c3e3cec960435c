import type { FileHunks, Hunk } from "@clicksmith/protocol";
import { bold, cyan, green, lines, red, type Text } from "../terminal/text.js";

/** Each file, and under it the ids that `--hunk` takes. */
export function hunksOf(files: FileHunks[]): Text {
  return lines(...files.map(({ path, hunks }) => lines(bold(path), ...hunks.map(describeHunk))));
}

function describeHunk({ id, oldLines, newStart, newLines }: Hunk): Text {
  return [
    "  ",
    cyan(id),
    `  line ${newStart}`,
    newLines > 0 && green(` +${newLines}`),
    oldLines > 0 && red(` -${oldLines}`),
  ];
}
