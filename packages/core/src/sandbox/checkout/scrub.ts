import fs from "node:fs";
import path from "node:path";
import { GITLINK_MODE } from "../../git/diff.js";
import { parentsOf, type RawPath } from "../../git/paths.js";
import type { Checkout } from "./checkout.js";

/**
 * Moves everything that the index does not name into the folder `trash`, except for the folders in `kept`.
 * `git clean` would leave pipes, `.git` folders and the files of submodules.
 */
export async function scrub(checkout: Checkout, kept: RawPath[], trash: string): Promise<void> {
  const entries = await checkout.entries();
  const folders = new Set<RawPath>(kept.flatMap(parentsOf));
  for (const [name, { mode }] of entries) {
    let folder = mode === GITLINK_MODE ? name : path.posix.dirname(name);
    for (; folder !== "." && !folders.has(folder); folder = path.posix.dirname(folder)) folders.add(folder);
  }

  fs.mkdirSync(trash);
  const { mode } = fs.statSync(trash);
  let trashed = 0;
  const visit = async (prefix: RawPath): Promise<void> => {
    const folder = checkout.pathOf(prefix);
    if (fs.lstatSync(folder).mode !== mode) fs.chmodSync(folder, mode);
    for (const entry of await fs.promises.readdir(folder, { withFileTypes: true, encoding: "latin1" })) {
      const name = prefix + entry.name;
      const isTracked = entries.has(name) && (entry.isFile() || entry.isSymbolicLink());
      if (entry.isDirectory() && folders.has(name)) await visit(`${name}/`);
      else if (!isTracked) {
        // A folder can be moved only if its owner may write it.
        if (entry.isDirectory()) fs.chmodSync(checkout.pathOf(name), mode);
        if (entry.isDirectory() && kept.includes(name)) continue;
        fs.renameSync(checkout.pathOf(name), path.join(trash, String(trashed++)));
      }
    }
  };
  await visit("");
}
