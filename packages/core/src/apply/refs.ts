import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Journal } from "./journal.js";
import { wrapTree } from "./merge-trees.js";
import { plumbing, plumbingLine, type Repository } from "./repository.js";
import type { Step } from "./types.js";

/** How long a killed daemon's `update-ref` gets to end by itself. */
const ORPHAN_MS = 1000;

/** Its commit and that commit's parent are the working files after and before an apply. */
export const undoRef = (runId: string): string => `refs/clicksmith/undo/${runId}`;
/** What the revert of an inplace run overwrote. */
export const savedRef = (runId: string): string => `refs/clicksmith/saved/${runId}`;

export async function wrapUndo(repo: Repository, { from, to }: Step): Promise<string> {
  return wrapTree(repo, to, "After the apply", await wrapTree(repo, from, "Before the apply"));
}

export async function readUndo(repo: Repository, runId: string): Promise<Step | undefined> {
  const args = ["rev-parse", "--quiet", "--verify", undoRef(runId)];
  const commit = await plumbingLine(repo, args, { okCodes: [1] });
  return commit ? { from: commit, to: `${commit}^` } : undefined;
}

/** Moves HEAD, if it is still where the landing found it, and our own refs with it. */
export async function updateRefs(repo: Repository, { head, commit, refs, landed }: Journal): Promise<void> {
  const updates = Object.entries(refs).map(([ref, id]) => `update ${ref} ${id}\n`);
  if (commit) updates.unshift(`update HEAD ${commit} ${head}\n`);
  if (updates.length === 0) return;
  const reason = `clicksmith: ${landed.action} ${landed.runId}`;
  await plumbing(repo, ["update-ref", "-m", reason, "--stdin"], { input: updates.join("") });
}

/** Removes the locks of an `update-ref` that was killed along with the daemon, if they can only be its own. */
export async function clearRefLocks(repo: Repository, { commit, refs, landed }: Journal): Promise<void> {
  const headLock = path.join(repo.gitDir, "HEAD.lock");
  const tipLock = landed.branch ? path.join(repo.commonDir, "refs/heads", `${landed.branch}.lock`) : headLock;
  const ownLocks = Object.keys(refs).map((ref) => path.join(repo.commonDir, `${ref}.lock`));
  const held = (): string[] => [headLock, tipLock, ...ownLocks].filter((lock) => fs.existsSync(lock));
  for (let waited = 0; waited < ORPHAN_MS && held().length > 0; waited += 20) await setTimeout(20);

  // Git locks HEAD first and frees it last. The branch's lock holds the commit that it was about to get.
  const isOurs = fs.existsSync(tipLock)
    ? fs.readFileSync(tipLock, "utf8").trim() === commit
    : repo.head === commit;
  for (const lock of isOurs ? held() : ownLocks) fs.rmSync(lock, { force: true });
}
