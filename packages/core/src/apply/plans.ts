import { ClickSmithError } from "@clicksmith/protocol";
import { readUndo } from "./refs.js";
import { isAncestor, plumbingLine, type Repository } from "./repository.js";
import type { ApplyRequest, Landing, LandingRequest } from "./types.js";

export async function planApply(repo: Repository, request: ApplyRequest): Promise<Landing> {
  const step = { from: request.version.baseCommit, to: request.version.tree };
  const landing = { action: "apply", request, ...(request.commit && { commit: step }) } as const;
  if (request.run.isolation === "inplace") {
    return { ...landing, files: { from: step.to, to: step.to }, original: step.from };
  }
  // A base outside HEAD's history may hold uncommitted work, and the commit shows nothing of a change to that.
  const followsCommit = request.commit && (await isAncestor(repo, step.from, repo.head));
  return followsCommit ? landing : { ...landing, files: step };
}

export async function planRevert(repo: Repository, request: LandingRequest): Promise<Landing> {
  const { runId, revert, turns, isolation } = request.run;
  const landing = { action: "revert", request } as const;
  const last = turns.at(-1);
  if (!revert && last && isolation === "inplace") {
    return { ...landing, files: { from: last.tree, to: last.baseCommit } };
  }

  const files = await readUndo(repo, runId);
  if (revert?.appliedCommit) {
    const to = await plumbingLine(repo, ["rev-parse", `${revert.previousHead}^{tree}`]);
    return { ...landing, commit: { from: revert.appliedCommit, to }, files };
  }
  if (files) return { ...landing, files };
  throw new ClickSmithError(
    "RUN_STATE",
    `The repository has no record of an apply of run ${runId}. Undo it by hand: \`git apply --reverse\` takes its diff.`,
  );
}
