import fs from "node:fs";
import path from "node:path";
import { locateGitDirs } from "../../git/git-dirs.js";
import { fromRaw, GITLINK_MODE } from "../../git/status.js";
import { listFolder } from "../../util/files.js";
import { isRealFolder } from "../../util/paths.js";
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
      const position = submodules.push({ name, isFilled: false }) - 1;
      try {
        const checkout = checkoutOf(site, slot, root.files, name, position);
        await checkout.moveTo(object);
        submodules[position] = { name, isFilled: true };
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
export async function submoduleChanges(
  site: Site,
  slot: Slot,
  files: string,
  submodules: Submodules,
): Promise<string[]> {
  const changes: string[] = [];
  for (const [position, { name, isFilled }] of submodules.entries()) {
    const folder = path.join(files, name);
    // The user may have removed their own checkout of it since, and there is nothing to compare with.
    if (!isRealFolder(folder) || (isFilled && !fs.existsSync(path.join(site.repoRoot, name, ".git"))))
      continue;
    if (!isFilled) {
      changes.push(...listFolder(folder).map((entry) => `${name}/${entry.name}`));
      continue;
    }
    const { tracked, untracked } = await checkoutOf(site, slot, files, name, position).status();
    const edited = tracked.filter(({ unstaged }) => unstaged !== ".").map((change) => change.path);
    changes.push(...[...edited, ...untracked].map((raw) => `${name}/${fromRaw(raw)}`));
  }
  return changes;
}

function checkoutOf(site: Site, slot: Slot, files: string, name: string, position: number): Checkout {
  const repoRoot = path.join(site.repoRoot, name);
  const { gitDir } = locateGitDirs(repoRoot);
  return new Checkout({ repoRoot, gitDir }, path.join(files, name), `${slot.index}-${position}`);
}
