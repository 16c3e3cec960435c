import fs from "node:fs";

/** Copies an index with its modification time, which git uses to tell the entries that it must check again. */
export function copyIndex(from: string, to: string): void {
  const seconds = Math.floor(fs.statSync(from).mtimeMs / 1000);
  fs.rmSync(to, { force: true });
  fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, seconds, seconds);
}
