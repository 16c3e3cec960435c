import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Git } from "../git/git.js";
import type { Step } from "../git/merge-trees.js";
import { refOfBranch, undoRef } from "../git/refs.js";
import { wrapTree } from "../git/snapshot-commit.js";
import type { JournalEntry } from "./journal.js";
import type { Repository } from "./repository.js";

/** How long a killed daemon's `update-ref` gets to end by itself. */
const ORPHAN_MS = 1000;

export async function wrapUndo(repo: Repository, { from, to }: Step): Promise<string> {
  return wrapTree(repo.git, to, "After the apply", await wrapTree(repo.git, from, "Before the apply"));
}

export async function readUndo(repo: Repository, runId: string): Promise<Step | undefined> {
  const args = ["rev-parse", "--quiet", "--verify", undoRef(runId)];
  const commit = await repo.git.line(args, { okCodes: [1] });
  return commit ? { from: commit, to: `${commit}^` } : undefined;
}

/** Moves HEAD, if it is still where the transaction found it, and our own refs with it. */
export async function updateRefs(git: Git, { head, commit, refs, landed }: JournalEntry): Promise<void> {
  const updates = Object.entries(refs).map(([ref, id]) => `update ${ref} ${id}\n`);
  if (commit) updates.unshift(`update HEAD ${commit} ${head}\n`);
  if (updates.length === 0) return;
  const reason = `clicksmith: ${landed.action} ${landed.runId}`;
  await git.run(["update-ref", "-m", reason, "--stdin"], { input: updates.join("") });
}

/** Removes the locks of an `update-ref` that was killed along with the daemon, if they can only be its own. */
export async function clearRefLocks(repo: Repository, { commit, refs, landed }: JournalEntry): Promise<void> {
  const headLock = path.join(repo.gitDir, "HEAD.lock");
  const tipLock = landed.branch ? path.join(repo.commonDir, `${refOfBranch(landed.branch)}.lock`) : headLock;
  const ownLocks = Object.keys(refs).map((ref) => path.join(repo.commonDir, `${ref}.lock`));
  const held = (): string[] => [headLock, tipLock, ...ownLocks].filter((lock) => fs.existsSync(lock));
  for (let waited = 0; waited < ORPHAN_MS && held().length > 0; waited += 20) await setTimeout(20);

  // Git locks HEAD first and frees it last. The branch's lock holds the commit that it was about to get.
  const isOurs = fs.existsSync(tipLock)
    ? fs.readFileSync(tipLock, "utf8").trim() === commit
    : repo.head === commit;
  for (const lock of isOurs ? held() : ownLocks) fs.rmSync(lock, { force: true });
}
