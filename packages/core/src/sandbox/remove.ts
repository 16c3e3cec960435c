import path from "node:path";
import { Git } from "../git/git.js";
import type { RepositoryLayout } from "../git/git-dirs.js";
import { lstat } from "../util/files.js";
import type { Logger } from "../util/log.js";
import { isRealFolder } from "../util/paths.js";
import { rulesOf } from "./isolation.js";
import { Metadata } from "./metadata.js";
import type { CheckoutPlan } from "./plan.js";
import { unregister } from "./registration.js";
import { moveAside, type Trash } from "./trash.js";

/** The parts of a removed sandbox, under temporary names. A new sandbox can be made from them. */
export interface UsedCheckout {
  /** Missing if there was no folder, or a link stood in its place. */
  files?: string;
  metadata: Metadata;
  plan?: CheckoutPlan;
}

/**
 * Removes a sandbox's checkout, git directory and branch, however far it was built. The caller reuses or discards
 * what is returned. A crash at any step leaves what the next call needs.
 */
export async function removeSandbox(
  repository: RepositoryLayout,
  metadata: Metadata,
  trash: Trash,
  log: Logger,
): Promise<UsedCheckout | undefined> {
  const { info, plan } = metadata.read() ?? {};
  let files: string | undefined;
  if (info && !rulesOf(info).editsMainTree) {
    if (isRealFolder(info.path)) files = moveAside(info.path, path.dirname(info.path));
    else trash.discard(info.path);
  }
  if (info) {
    await unregister(new Git({ cwd: repository.repoRoot }), repository, metadata.runId, info).catch((error) =>
      log.warn(`Could not delete the refs of run ${metadata.runId}.`, error),
    );
  }
  // One rename, so that no crash leaves a record that names a path which another run has by then.
  const name =
    lstat(metadata.folder) && path.basename(moveAside(metadata.folder, path.dirname(metadata.folder)));
  if (name) return { files, plan, metadata: new Metadata(repository, name) };
  if (files) trash.discard(files);
  return undefined;
}

export function discardUsed(used: UsedCheckout | undefined, trash: Trash): void {
  for (const folder of [used?.files, used?.metadata.folder]) if (folder) trash.discard(folder);
}
