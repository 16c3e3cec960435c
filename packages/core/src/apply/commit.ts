import { ClickSmithError, type RemedyId } from "@clicksmith/protocol";
import { isAncestor, mergeTrees, type TreeChange } from "../git/merge-trees.js";
import type { Launcher } from "../process/launcher.js";
import { allDone } from "../util/async.js";
import { listChanges, type TreeChanges } from "./changes.js";
import { CommitHooks } from "./hooks/hooks.js";
import { findInstalled } from "./hooks/installed.js";
import { assertReady, conflict, refusal } from "./refusals.js";
import type { MainRepository } from "./repository.js";
import type { CommitSettings } from "./settings.js";
import type { Transaction } from "./types.js";

/** A commit on top of HEAD that no ref points to yet. */
export interface PreparedCommit {
  id: string;
  tree: string;
  changes: TreeChanges;
  /** The transaction's own step for the files, with what the hooks changed. */
  files?: TreeChange;
}

/** A transaction with its commit, if it makes one. It is good for as long as HEAD stays where `repo` has it. */
export interface CommitProposal {
  repo: MainRepository;
  transaction: Transaction;
  commit?: PreparedCommit;
  hooks?: CommitHooks;
}

/** Merges, runs the hooks and signs, all away from the main tree. */
export async function proposeCommit(
  repo: MainRepository,
  transaction: Transaction,
  settings: CommitSettings,
  launcher: Launcher,
): Promise<CommitProposal> {
  assertReady(repo, transaction.request);
  if (!transaction.commit) return { repo, transaction };
  const installed = findInstalled(repo, settings);
  const runsHooks = !transaction.request.noVerify && installed.names.length > 0;
  const hooks = runsHooks ? new CommitHooks(repo, transaction.request, installed, launcher) : undefined;
  const commit = await makeCommit(repo, transaction, transaction.commit, { ...settings, hooks });
  return { repo, transaction, hooks, commit };
}

async function makeCommit(
  repo: MainRepository,
  transaction: Transaction,
  step: TreeChange,
  { hooks, sign, identity }: CommitSettings & { hooks?: CommitHooks },
): Promise<PreparedCommit> {
  const merged = await mergeWithHead(repo, transaction, step);
  assertChanges(repo, merged, `HEAD is already as the ${transaction.action} would leave it.`);
  const proposed = { tree: merged, message: transaction.request.message };
  const { tree, message } = (await hooks?.review(proposed)) ?? proposed;
  assertChanges(
    repo,
    tree,
    "The commit hooks took back the whole change. Pass noVerify (--no-verify) to skip them.",
    ["skip-hooks"],
  );

  const files =
    transaction.files && (await addHookEdits(repo, transaction.files, { from: merged, to: tree }));
  const args = ["commit-tree", tree, "-p", repo.head, ...(sign ? ["-S"] : [])];
  const input = `${message.replace(/[\0\r]/g, "").trim()}\n`;
  const config = { "i18n.commitEncoding": "UTF-8" };
  const [id, changes] = await allDone([
    repo.git.line(args, { config, input, env: identity, usesTerminal: sign }),
    listChanges(repo.git, { from: repo.head, to: tree }),
  ]);
  return { id, tree, changes, files };
}

async function mergeWithHead(
  repo: MainRepository,
  transaction: Transaction,
  step: TreeChange,
): Promise<string> {
  if (step.from === repo.head) return step.to;
  const { tree, clean, conflicts } = await mergeTrees(repo.git, step, repo.head);
  if (clean) return tree;
  if (transaction.action === "revert" || (await isAncestor(repo.git, step.from, repo.head))) {
    throw conflict(transaction, "later commits", conflicts);
  }
  throw refusal(
    "CONFLICT",
    conflicts,
    (list) =>
      `The change to ${list} builds on work that HEAD does not have, so it cannot be committed alone. Commit that work first, or apply with commit:false (--no-commit).`,
    ["files-only", "retry"],
  );
}

async function addHookEdits(repo: MainRepository, files: TreeChange, edits: TreeChange): Promise<TreeChange> {
  if (edits.from === edits.to) return files;
  const { tree, clean, conflicts } = await mergeTrees(repo.git, edits, files.to);
  if (clean) return { from: files.from, to: tree };
  throw refusal(
    "CONFLICT",
    conflicts,
    (list) =>
      `What the commit hooks changed in ${list} conflicts with your uncommitted edits. Pass noVerify (--no-verify) to skip them.`,
    ["skip-hooks"],
  );
}

function assertChanges(repo: MainRepository, tree: string, message: string, remedies?: RemedyId[]): void {
  if (tree === repo.headTree) throw new ClickSmithError("NO_CHANGES", message, { remedies });
}
