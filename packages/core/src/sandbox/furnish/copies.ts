import fs from "node:fs";
import path from "node:path";
import { stampOf } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
import type { Furniture } from "./furniture.js";

type Copies = Furniture["copies"];

/** Brings the copies of ignored files up to date. A path that the sandbox's commit has is left alone. */
export async function syncCopies(
  repoRoot: string,
  files: string,
  names: string[],
  had: Copies,
): Promise<Copies> {
  const wanted = new Set(names);
  const copies = new Map<string, Copies[number]>();
  for (const copy of had) {
    const file = path.join(files, copy.name);
    if (wanted.has(copy.name) && copy.original === originalStamp(repoRoot, copy.name))
      copies.set(copy.name, copy);
    else if (isRealFolder(path.dirname(file))) fs.rmSync(file, { force: true });
  }
  for (const name of names) {
    const file = path.join(files, name);
    const original = originalStamp(repoRoot, name);
    if (copies.has(name) || !original || !makeRealFolder(path.dirname(file)) || stampOf(file)) continue;
    const { COPYFILE_EXCL, COPYFILE_FICLONE } = fs.constants;
    await fs.promises.copyFile(path.join(repoRoot, name), file, COPYFILE_EXCL | COPYFILE_FICLONE);
    copies.set(name, { name, original, copy: stampOf(file) });
  }
  return [...copies.values()];
}

export function originalStamp(repoRoot: string, name: string): string {
  return stampOf(path.join(repoRoot, name), fs.statSync);
}

/** False where a link or a file is in the way, which a copy must not be written through. */
function makeRealFolder(folder: string): boolean {
  if (stampOf(folder)) return isRealFolder(folder);
  if (!makeRealFolder(path.dirname(folder))) return false;
  fs.mkdirSync(folder);
  return true;
}
