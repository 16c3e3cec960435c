import fs from "node:fs";
import path from "node:path";
import { lstat, statSignature } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
import { retargetPnpMap } from "./yarn-pnp.js";

/** Copies ignored files from the main tree, and gives each copy's signature. A path that the commit has is left alone. */
export async function copyIgnoredFiles(
  repoRoot: string,
  root: string,
  names: string[],
): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  for (const name of names) {
    const [from, to] = [path.join(repoRoot, name), path.join(root, name)];
    if (!fs.existsSync(from) || !makeRealFolder(path.dirname(to)) || lstat(to)) continue;
    await fs.promises.copyFile(from, to, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
    retargetPnpMap(repoRoot, root, name);
    copies.set(name, statSignature(to));
  }
  return copies;
}

/** False where a link or a file is in the way, which a copy must not be written through. */
function makeRealFolder(folder: string): boolean {
  if (lstat(folder)) return isRealFolder(folder);
  if (!makeRealFolder(path.dirname(folder))) return false;
  fs.mkdirSync(folder);
  return true;
}
