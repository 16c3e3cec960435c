import fs from "node:fs";
import path from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { scratchPath } from "../git/scratch.js";
import { GITLINK_MODE, type RawPath } from "../git/status.js";
import type { Checkout } from "./checkout.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

/**
 * Takes out of used files all that their first checkout did not have, and puts that checkout's index back, so
 * that git rewrites each file that was touched. `git clean` would leave pipes, `.git` folders and submodules.
 */
export async function scrub(site: Site, slot: Slot, checkout: Checkout): Promise<void> {
  fs.rmSync(`${slot.index}.lock`, { force: true });
  copyIndex(slot.pristine, slot.index);
  const entries = await checkout.entries();
  const folders = new Set<RawPath>();
  for (const [name, { mode }] of entries) {
    let folder = mode === GITLINK_MODE ? name : path.posix.dirname(name);
    for (; folder !== "." && !folders.has(folder); folder = path.posix.dirname(folder)) folders.add(folder);
  }

  const trash = scratchPath(site.folder);
  fs.mkdirSync(trash);
  const { mode } = fs.statSync(trash);
  let trashed = 0;
  const visit = async (prefix: RawPath): Promise<void> => {
    const folder = checkout.pathOf(prefix);
    if (fs.lstatSync(folder).mode !== mode) fs.chmodSync(folder, mode);
    for (const entry of await fs.promises.readdir(folder, { withFileTypes: true, encoding: "latin1" })) {
      const name = prefix + entry.name;
      if (entry.isDirectory() && folders.has(name)) await visit(`${name}/`);
      else if (!entries.has(name) || !(entry.isFile() || entry.isSymbolicLink())) {
        // Only its owner's right to write it lets a folder move.
        if (entry.isDirectory()) fs.chmodSync(checkout.pathOf(name), mode);
        fs.renameSync(checkout.pathOf(name), path.join(trash, String(trashed++)));
      }
    }
  };
  await visit("").finally(() => site.janitor.discard(trash));
}
