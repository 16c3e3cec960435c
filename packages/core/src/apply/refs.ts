import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Git } from "../git/git.js";
import type { TreeChange } from "../git/merge-trees.js";
import { refOfBranch, undoRef, writeRefs } from "../git/refs.js";
import { wrapTree } from "../git/snapshot-commit.js";
import type { JournalEntry } from "./journal.js";
import { switchTo, tipOf } from "./new-branch.js";
import type { MainRepository } from "./repository.js";

/** How long a killed daemon's `update-ref` gets to end by itself. */
const ORPHAN_MS = 1000;

export async function wrapUndo(repo: MainRepository, { from, to }: TreeChange): Promise<string> {
  return wrapTree(repo.git, to, "After the apply", await wrapTree(repo.git, from, "Before the apply"));
}

export async function readUndo(repo: MainRepository, runId: string): Promise<TreeChange | undefined> {
  const args = ["rev-parse", "--quiet", "--verify", undoRef(runId)];
  const commit = await repo.git.line(args, { okCodes: [1] });
  return commit ? { from: commit, to: `${commit}^` } : undefined;
}

/** Moves HEAD, if it is still where the transaction found it, and our own refs with it. */
export async function updateRefs(git: Git, entry: JournalEntry): Promise<void> {
  const { head, commit, refs, landed, switchesFrom } = entry;
  const newBranch = switchesFrom && landed.branch;
  const updates = Object.entries(refs).map(([ref, id]) => `update ${ref} ${id}\n`);
  // A recovery may find the branch made, and only the switch left to do.
  if (newBranch && (await tipOf(git, newBranch)) !== commit)
    updates.unshift(`verify HEAD ${head}\n`, `create ${refOfBranch(newBranch)} ${commit}\n`);
  if (commit && !newBranch) updates.unshift(`update HEAD ${commit} ${head}\n`);
  const reason = `clicksmith: ${landed.action} ${landed.runId}`;
  if (updates.length > 0) await git.run(["update-ref", "-m", reason, "--stdin"], { input: updates.join("") });
  if (newBranch) await switchTo(git, newBranch, switchesFrom);
}

/** Takes back the branch of a transaction that never switched to it, unless that has moved on or is not ours. */
export async function dropNewBranch(git: Git, { switchesFrom, landed, commit }: JournalEntry): Promise<void> {
  if (switchesFrom && landed.branch && (await tipOf(git, landed.branch)) === commit)
    await writeRefs(git, { [refOfBranch(landed.branch)]: null });
}

/** Removes the locks of an `update-ref` that was killed along with the daemon, if they can only be its own. */
export async function clearRefLocks(
  repo: MainRepository,
  { commit, refs, landed }: JournalEntry,
): Promise<void> {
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
