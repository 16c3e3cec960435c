import fs from "node:fs";
import path from "node:path";
import { errorCode } from "../store/files.js";
import { worktreeGitDir } from "./git-dir.js";
import { baseRef, branchRef } from "./refs.js";
import type { Site } from "./site.js";
import { readRecord, type Slot } from "./slot.js";

/**
 * Takes down all that a slot's record speaks of, however far it was built. The files come back into the slot,
 * where `reuse` may take them. A crash at any step leaves what the next call needs.
 */
export async function retire(site: Site, slot: Slot, reuse: (used: Slot) => void): Promise<void> {
  const { runId } = slot;
  const info = readRecord(site, slot)?.info;
  if (info && info.isolation !== "inplace" && !fs.existsSync(slot.files)) {
    try {
      fs.renameSync(info.path, slot.files);
    } catch (error) {
      if (errorCode(error) !== "ENOENT") await site.janitor.discard(info.path);
    }
  }
  if (info) {
    // It holds a few small files, and a process to delete them would take longer.
    if (fs.existsSync(worktreeGitDir(site, runId)))
      fs.rmSync(worktreeGitDir(site, runId), { recursive: true });
    const deleteBranch = info.isolation !== "inplace" && !isCheckedOut(site, branchRef(runId));
    const base = { [baseRef(runId)]: null };
    await site.refs
      .write({ ...base, ...(deleteBranch && { [branchRef(runId)]: null }) })
      .catch(() => site.refs.write(base))
      .catch((error) => site.log.warn(`Could not delete the refs of run ${runId}.`, error));
    fs.rmSync(slot.record, { force: true });
  }
  reuse(slot);
  await site.janitor.discard(slot.folder);
}

/** Git lets the user switch to the branch of a sandbox that is no worktree. */
function isCheckedOut({ gitDir }: Site, ref: string): boolean {
  return fs.readFileSync(path.join(gitDir, "HEAD"), "utf8").trim() === `ref: ${ref}`;
}
