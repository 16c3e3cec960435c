import fs from "node:fs";
import path from "node:path";
import { ClickSmithError, DIRECT, type ErrorCode, type RemedyId } from "@clicksmith/protocol";
import { fromRaw, type RawPath } from "../git/paths.js";
import type { MainRepository } from "./repository.js";
import type { Transaction, TransactionRequest } from "./types.js";

const NAMED_PATHS = 5;

/** What git leaves in its folder while each command waits to be continued. */
const UNFINISHED = {
  "rebase-merge": "rebase",
  "rebase-apply/applying": "am",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick",
};

/** The main tree changed under a transaction, which has been undone and is worth another try. */
export class MainTreeChanged extends Error {
  constructor(readonly paths: RawPath[] = []) {
    super("The main tree changed during the transaction.");
  }
}

export function assertReady(repo: MainRepository, { run, toCurrentBranch }: TransactionRequest): void {
  for (const [file, command] of Object.entries(UNFINISHED)) {
    if (!fs.existsSync(path.join(repo.gitDir, file)) && !repo.pendingRefs.includes(file)) continue;
    throw new ClickSmithError(
      "MERGE_IN_PROGRESS",
      `A \`git ${command}\` is in progress. Finish it or run \`git ${command} --abort\`, then try again.`,
    );
  }
  if (repo.branch === run.baseBranch || toCurrentBranch) return;
  throw new ClickSmithError(
    "BRANCH_CHANGED",
    `The run belongs to ${describeBranch(run.baseBranch)}, but ${describeBranch(repo.branch)} is checked out. Switch back, or pass toCurrentBranch (--to-current-branch).`,
  );
}

export function conflict({ action, request }: Transaction, side: string, paths: RawPath[]): ClickSmithError {
  const redo =
    request.run.agentId === DIRECT
      ? "Discard the run, and make the edit again on today's files."
      : "Send a follow-up, and the agent will resolve it on today's files.";
  const way = action === "apply" ? redo : "Undo those edits first, or take the change out by hand.";
  const message = (list: string): string => `The ${action} conflicts with ${side} in ${list}. ${way}`;
  return refusal("CONFLICT", paths, message, action === "apply" ? undefined : []);
}

/** A refusal that names the first few paths in its message, and all of them in its details. */
export function refusal(
  code: ErrorCode,
  paths: RawPath[],
  message: (list: string) => string,
  remedies?: RemedyId[],
): ClickSmithError {
  const conflicts = [...new Set(paths)].sort().map(fromRaw);
  const more = conflicts.length - NAMED_PATHS;
  const list = conflicts.slice(0, NAMED_PATHS).join(", ") + (more > 0 ? ` and ${more} more` : "");
  return new ClickSmithError(code, message(list || "the main tree"), { conflicts, remedies });
}

function describeBranch(branch: string | null): string {
  return branch === null ? "a detached HEAD" : `the branch ${branch}`;
}
