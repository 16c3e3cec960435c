import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export type Environment = Record<string, string | undefined>;

export function isWithin(file: string, folder: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** Undefined for a missing path or a broken link. */
export function realPath(file: string): string | undefined {
  try {
    // Most paths that we ask about are missing, and a thrown error costs far more than this check.
    return fs.existsSync(file) ? fs.realpathSync.native(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this is a folder, and is reached through no link. */
export function isRealFolder(folder: string): boolean {
  return realPath(folder) === folder && fs.statSync(folder).isDirectory();
}

/** Fills in `${NAME}`, `${NAME:-default}` and a leading `~`, as a shell would. */
export function expandPath(text: string, env: Environment): string {
  return text
    .replace(
      /\$\{(\w+)(?::-([^}]*))?\}/g,
      (whole, name: string, fallback?: string) => env[name] || (fallback ?? whole),
    )
    .replace(/^~(?=$|\/)/, () => env.HOME ?? os.homedir());
}

/** A folder and all its parents, innermost first. */
export function foldersUp(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}
