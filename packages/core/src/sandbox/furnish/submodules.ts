import fs from "node:fs";
import path from "node:path";
import { locateGitDirs } from "../../git/git-dirs.js";
import { fromRaw, GITLINK_MODE } from "../../git/status.js";
import { isRealFolder } from "../../process/paths.js";
import { listFolder } from "../../store/files.js";
import { Checkout } from "../checkout.js";
import type { Site } from "../site.js";
import type { Slot } from "../slot.js";
import type { Furniture } from "./furniture.js";

type Submodules = Furniture["submodules"];

/** Fills each submodule that the user has checked out with plain files, so that the project builds. */
export async function fillSubmodules(site: Site, slot: Slot, root: Checkout): Promise<Submodules> {
  const submodules: Submodules = [];
  const fill = async (parent: Checkout, prefix: string): Promise<void> => {
    if (!fs.existsSync(path.join(parent.files, ".gitmodules"))) return;
    for (const [raw, { mode, object }] of await parent.entries()) {
      const name = prefix + fromRaw(raw);
      if (mode !== GITLINK_MODE || !isRealFolder(path.join(root.files, name))) continue;
      const position = submodules.push({ name }) - 1;
      try {
        const repoRoot = path.join(site.repoRoot, name);
        const origin = { repoRoot, gitDir: locateGitDirs(repoRoot).gitDir };
        const checkout = new Checkout(origin, path.join(root.files, name), indexOf(slot, position));
        await checkout.moveTo(object);
        submodules[position] = { name, origin };
        await fill(checkout, `${name}/`);
      } catch (error) {
        site.log.debug(`The submodule ${name} stays empty in the sandbox.`, error);
      }
    }
  };
  await fill(root, "");
  return submodules;
}

/** Edits within submodules, which belong to other repositories and so to no patch of this one. */
export async function submoduleChanges(slot: Slot, files: string, submodules: Submodules): Promise<string[]> {
  const changes: string[] = [];
  for (const [position, { name, origin }] of submodules.entries()) {
    const folder = path.join(files, name);
    if (!isRealFolder(folder)) continue;
    if (!origin) {
      changes.push(...listFolder(folder).map((entry) => `${name}/${entry.name}`));
      continue;
    }
    const { tracked, untracked } = await new Checkout(origin, folder, indexOf(slot, position)).status();
    const edited = tracked.filter(({ unstaged }) => unstaged !== ".").map((change) => change.path);
    changes.push(...[...edited, ...untracked].map((raw) => `${name}/${fromRaw(raw)}`));
  }
  return changes;
}

function indexOf(slot: Slot, position: number): string {
  return `${slot.index}-${position}`;
}
