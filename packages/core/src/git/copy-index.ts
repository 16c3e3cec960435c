import fs from "node:fs";

/** Copies an index with its time, by which git knows the entries that are too new to be trusted. */
export function copyIndex(from: string, to: string): void {
  const seconds = Math.floor(fs.statSync(from).mtimeMs / 1000);
  fs.rmSync(to, { force: true });
  fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, seconds, seconds);
}
