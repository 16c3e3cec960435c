import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import type { Graft, Jail } from "../process/types.js";
import { expandPath, isRealFolder, realPath } from "../util/paths.js";
import { VIRTUAL_STORE } from "./furnish/dependencies.js";
import { INCLUDES, type Survey } from "./furnish/survey.js";
import { packageCaches } from "./package-caches.js";
import { worktreeFolder } from "./place.js";
import type { Site } from "./site.js";
import type { Slot } from "./slot.js";

/** The main tree is hidden whole, for its secrets. Only what a sandbox borrows from it comes back. */
export function checkoutJail(site: Site, slot: Slot, root: string, survey: Survey): Jail {
  const { repoRoot, commonDir } = site;
  const dependencies: Graft[] = survey.dependencies.map((name) => ({
    from: realPath(path.join(repoRoot, name)) ?? path.join(repoRoot, name),
    to: path.join(root, name),
  }));
  const caches = packageCaches(site, slot, survey.overlays && dependencies.length > 0);
  const stores = dependencies.map(({ from, to }) => ({
    from: path.join(from, VIRTUAL_STORE),
    to: path.join(to, VIRTUAL_STORE),
  }));
  const primaryTree = path.basename(commonDir) === ".git" ? [path.dirname(commonDir)] : [];
  return {
    root,
    waitingAt: slot.files,
    hidden: [repoRoot, ...primaryTree, path.dirname(site.folder), path.dirname(root)],
    secrets: secretsOf(site, survey),
    readable: [commonDir, path.join(repoRoot, ".git"), site.storageRoot, path.join(repoRoot, "node_modules")],
    writable: [slot.jailGit, caches.folder, ...configWritable(site)],
    covers: [{ from: slot.pointer, to: path.join(root, ".git") }, ...(survey.overlays ? [] : stores)],
    layers: (survey.overlays ? [...dependencies, ...caches.grafts] : []).map((graft) => ({
      ...graft,
      store: path.join(
        slot.folder,
        "layers",
        createHash("sha256").update(graft.to).digest("hex").slice(0, 16),
      ),
    })),
    env: caches.env,
  };
}

/** The working files are the sandbox, and git's files and ours are not part of it. */
export function inPlaceJail(site: Site, slot: Slot, survey: Survey): Jail {
  const { repoRoot, commonDir } = site;
  const caches = packageCaches(site, slot, false);
  const ours = [path.join(repoRoot, STATE_FOLDER), site.storageRoot, worktreeFolder(site)];
  return {
    root: repoRoot,
    hidden: [],
    secrets: secretsOf(site, survey),
    readable: [commonDir, path.join(repoRoot, ".git"), ...ours],
    // It chooses the secrets that later sandboxes get. A missing one's stand-in is a folder, which git does not see.
    writable: [caches.folder, ...configWritable(site), `!${path.join(repoRoot, INCLUDES)}/`],
    covers: [],
    layers: [],
    env: caches.env,
  };
}

function secretsOf({ repoRoot }: Site, { secrets }: Survey): string[] {
  // A folder of such a name is a Python environment.
  return secrets.map((name) => path.join(repoRoot, name)).filter((file) => !isRealFolder(file));
}

function configWritable({ settings, config, repoRoot }: Site): string[] {
  return (settings.accepted.writable ?? []).map((entry) => {
    const file = path.resolve(repoRoot, expandPath(entry, config.env));
    return fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() === false ? file : `${file}/`;
  });
}
