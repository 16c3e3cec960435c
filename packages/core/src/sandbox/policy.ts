import path from "node:path";
import { STATE_FOLDER } from "@clicksmith/discovery";
import { mainWorkingTree, type RepositoryLayout } from "../git/git-dirs.js";
import type { ConfinementPolicy } from "../process/confinement/policy.js";
import { hashOf } from "../util/hash.js";
import { type Environment, isRealFolder } from "../util/paths.js";
import type { Metadata } from "./metadata.js";
import { packageCaches } from "./package-caches.js";
import type { CheckoutPlan } from "./plan.js";
import { overlaySource } from "./provision/dependencies.js";
import { type IgnoredFiles, WORKTREE_INCLUDE } from "./provision/scan.js";

/** The main tree is hidden whole, for its secrets. Only git's files and our state are shown again. */
export function checkoutPolicy(
  repository: RepositoryLayout,
  metadata: Metadata,
  root: string,
  plan: CheckoutPlan,
  env: Environment,
): ConfinementPolicy {
  const { repoRoot, commonDir, storageRoot } = repository;
  const dependencies = plan.ignored.dependencies.map(({ name }) => ({
    from: overlaySource(metadata, name),
    to: path.join(root, name),
  }));
  const caches = packageCaches(repoRoot, metadata, env, plan.overlays && dependencies.length > 0);
  // The user's working tree may itself be a linked worktree of another.
  const trees = new Set([repoRoot, mainWorkingTree(repoRoot, repository)]);
  return {
    root,
    hidden: [...trees, path.dirname(path.dirname(metadata.folder)), path.dirname(root)],
    secrets: secretFiles(repoRoot, plan.ignored),
    readable: [commonDir, path.join(repoRoot, ".git"), storageRoot, metadata.record],
    writable: [metadata.confinedGitDir, caches.folder, ...plan.writable],
    replacements: [{ from: metadata.confinedPointer, to: path.join(root, ".git") }],
    overlays: (plan.overlays ? [...dependencies, ...caches.usersOwn] : []).map((mount) => ({
      ...mount,
      store: path.join(metadata.folder, "overlays", hashOf(mount.to).slice(0, 16)),
    })),
    env: caches.env,
  };
}

/** The working files are the sandbox. Git's files and ours are not part of it. */
export function inPlacePolicy(
  { repoRoot, commonDir, storageRoot }: RepositoryLayout,
  metadata: Metadata,
  { ignored, writable }: Pick<CheckoutPlan, "ignored" | "writable">,
  sandboxes: string | undefined,
): ConfinementPolicy {
  const caches = packageCaches(repoRoot, metadata, {}, false);
  const ours = [path.join(repoRoot, STATE_FOLDER), storageRoot, ...(sandboxes ? [sandboxes] : [])];
  return {
    root: repoRoot,
    hidden: [],
    secrets: secretFiles(repoRoot, ignored),
    readable: [commonDir, path.join(repoRoot, ".git"), ...ours],
    // `.worktreeinclude` chooses the secrets that later sandboxes get. Its placeholder is a folder, so git ignores it.
    writable: [caches.folder, ...writable, `!${path.join(repoRoot, WORKTREE_INCLUDE)}/`],
    replacements: [],
    overlays: [],
    env: caches.env,
  };
}

function secretFiles(repoRoot: string, { secrets }: IgnoredFiles): string[] {
  // A folder named `.env` is a Python environment.
  return secrets.map((name) => path.join(repoRoot, name)).filter((file) => !isRealFolder(file));
}
