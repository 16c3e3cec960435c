import fs from "node:fs";
import { errorCode } from "../util/files.js";

/** Gives a file a second name, atomically. Throws `EEXIST` rather than replace anything. */
export function linkOrCopy(from: fs.PathLike, to: fs.PathLike): void {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if (["EEXIST", "ENOENT"].includes(errorCode(error))) throw error;
    // exFAT and some shared folders have no hard links.
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
    const { atime, mtime } = fs.statSync(from);
    fs.utimesSync(to, atime, mtime);
  }
}
