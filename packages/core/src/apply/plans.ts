import { ClickSmithError } from "@clicksmith/protocol";
import { isAncestor } from "../git/merge-trees.js";
import type { RepositoryRoots } from "../git/state-paths.js";
import { rulesOf } from "../sandbox/isolation.js";
import { resultStillInFiles } from "./in-place.js";
import { assertFreeBranch } from "./new-branch.js";
import { readUndo } from "./refs.js";
import type { MainRepository } from "./repository.js";
import type { ApplyRequest, Transaction, TransactionRequest } from "./types.js";

export async function planApply(
  repo: MainRepository,
  roots: RepositoryRoots,
  request: ApplyRequest,
): Promise<Transaction> {
  if (request.branch !== undefined) await assertFreeBranch(repo.git, request.branch);
  const { editsMainTree } = rulesOf(request.run);
  const result = { from: request.version.baseCommit, to: request.version.tree };
  const step = editsMainTree ? { ...result, to: await resultStillInFiles(repo, roots, result) } : result;
  const transaction = { action: "apply", request, ...(request.commit && { commit: step }) } as const;
  if (editsMainTree) {
    return { ...transaction, files: { from: step.to, to: step.to }, original: step.from };
  }
  // A base outside HEAD's history may hold uncommitted work, and the commit shows nothing of a change to that.
  const followsCommit = request.commit && (await isAncestor(repo.git, step.from, repo.head));
  return followsCommit ? transaction : { ...transaction, files: step };
}

export async function planRevert(repo: MainRepository, request: TransactionRequest): Promise<Transaction> {
  const { runId, revert, turns } = request.run;
  const transaction = { action: "revert", request } as const;
  const last = turns.at(-1);
  if (!revert && last && rulesOf(request.run).editsMainTree) {
    return { ...transaction, files: { from: last.tree, to: last.baseCommit } };
  }

  const files = await readUndo(repo, runId);
  if (revert?.appliedCommit) {
    const to = await repo.git.line(["rev-parse", `${revert.previousHead}^{tree}`]);
    return { ...transaction, commit: { from: revert.appliedCommit, to }, files };
  }
  if (files) return { ...transaction, files };
  throw new ClickSmithError(
    "RUN_STATE",
    `The repository has no record of an apply of run ${runId}. Undo it by hand: \`git apply --reverse\` takes its diff.`,
  );
}
