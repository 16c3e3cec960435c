import fs from "node:fs";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";

/** An open flag that refuses a link. Windows has none. */
export const NO_FOLLOW: number = fs.constants.O_NOFOLLOW ?? 0;

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** What a folder holds, or nothing when it is missing. */
export function listFolder(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  }
}

export function storageFailure(file: string, cause: unknown): ClickSmithError {
  const way = errorCode(cause) === "ENOSPC" ? "Free some disk space" : "Check the folder and its permissions";
  return new ClickSmithError(
    "STORAGE_FAILED",
    `Could not write ${file} (${messageOf(cause)}). ${way}, then try again.`,
    {},
    { cause },
  );
}

/** Undefined where nothing is, also below a file. */
export function lstat(file: fs.PathLike): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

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

/** Changes whenever the file does. Empty when there is none. */
export function stampOf(file: string | Buffer, stat: (file: fs.PathLike) => fs.Stats = fs.lstatSync): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = stat(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "";
  }
}
