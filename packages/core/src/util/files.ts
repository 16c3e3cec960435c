import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, messageOf } from "@clicksmith/protocol";
import { realPath } from "./paths.js";

/** An open flag that refuses a link. */
export const NO_FOLLOW: number = fs.constants.O_NOFOLLOW;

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

/** Undefined for a missing path, also when one of its parents is a file. */
export function lstat(file: fs.PathLike): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/** Changes whenever the file does. Empty when there is none. */
export function statSignature(
  file: string | Buffer,
  stat: (file: fs.PathLike) => fs.Stats = fs.lstatSync,
): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = stat(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "";
  }
}

/** Writes files below `folder`, and makes the folders that they need. */
export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** A regular file's text with no byte-order mark, or undefined if there is no such file. */
export function readText(file: string): string | undefined {
  const real = realPath(file);
  return real && fs.statSync(real).isFile() ? new TextDecoder().decode(fs.readFileSync(real)) : undefined;
}
