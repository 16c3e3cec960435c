import fs from "node:fs";
import path from "node:path";
import { gitLine } from "../git/git.js";
import { scratchPath } from "../git/scratch.js";
import { errorCode } from "../util/files.js";
import { worktreeGitDir } from "./git-dir.js";
import { baseRef, branchRef } from "./refs.js";
import type { Site } from "./site.js";
import { readInfo, type Slot, slotOf } from "./slot.js";

/**
 * Takes down all that a slot speaks of, however far it was built. The files come back into the slot,
 * where `reuse` may take them. A crash at any step leaves what the next call needs.
 */
export async function retire(site: Site, slot: Slot, reuse: (used: Slot) => void): Promise<void> {
  const { runId } = slot;
  const info = readInfo(site, slot)?.info;
  if (info && info.isolation !== "inplace" && !fs.existsSync(slot.files)) {
    try {
      fs.renameSync(info.path, slot.files);
    } catch (error) {
      if (errorCode(error) !== "ENOENT") await site.janitor.discard(info.path);
    }
  }
  if (info) {
    await site.janitor.discard(worktreeGitDir(site, runId));
    const deleteBranch = info.isolation !== "inplace" && !(await isCheckedOut(site, branchRef(runId)));
    const base = { [baseRef(runId)]: null };
    await site.refs
      .write({ ...base, ...(deleteBranch && { [branchRef(runId)]: null }) })
      .catch(() => site.refs.write(base))
      .catch((error) => site.log.warn(`Could not delete the refs of run ${runId}.`, error));
  }
  // In one step, so that no crash leaves a slot that still speaks of a path that is another run's by then.
  const used = slotOf(site, path.basename(scratchPath(site.folder)));
  if (!fs.existsSync(slot.folder)) return;
  fs.renameSync(slot.folder, used.folder);
  reuse(used);
  await site.janitor.discard(used.folder);
}

/** Git lets the user switch to the branch of a sandbox that is no worktree. */
async function isCheckedOut({ gitDir, repoRoot: cwd }: Site, ref: string): Promise<boolean> {
  const head = fs.readFileSync(path.join(gitDir, "HEAD"), "utf8").trim();
  // With a reftable the file is a dummy, and only git can tell.
  if (head !== "ref: refs/heads/.invalid") return head === `ref: ${ref}`;
  return (await gitLine(["symbolic-ref", "--quiet", "HEAD"], { cwd, okCodes: [1] })) === ref;
}
