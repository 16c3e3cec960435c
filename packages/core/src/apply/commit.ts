import { ClickSmithError } from "@clicksmith/protocol";
import { type Changes, listChanges } from "./changes.js";
import type { Hooks } from "./hooks/hooks.js";
import { mergeTrees } from "./merge-trees.js";
import { conflict, refusal } from "./refusals.js";
import { isAncestor, plumbingLine, type Repository } from "./repository.js";
import type { Landing, Step } from "./types.js";

/** A commit on top of HEAD that no ref points to yet. */
export interface Commit {
  /** Git may still be writing it. */
  id: Promise<string>;
  tree: string;
  changes: Changes;
  /** The landing's own step for the files, with what the hooks changed. */
  files?: Step;
}

/** Merges, runs the hooks and signs, all away from the main tree. */
export async function makeCommit(
  repo: Repository,
  landing: Landing,
  step: Step,
  { hooks, sign }: { hooks?: Hooks; sign: boolean },
): Promise<Commit> {
  const merged = await mergeWithHead(repo, landing, step);
  assertChanges(repo, merged, `HEAD is already as the ${landing.action} would leave it.`);
  const proposed = { tree: merged, message: landing.request.message };
  const { tree, message } = (await hooks?.review(proposed)) ?? proposed;
  assertChanges(
    repo,
    tree,
    "The commit hooks took back the whole change. Pass noVerify (--no-verify) to skip them.",
  );

  const files = landing.files && (await addHookEdits(repo, landing.files, { from: merged, to: tree }));
  const args = ["commit-tree", tree, "-p", repo.head, ...(sign ? ["-S"] : [])];
  const input = `${message.replace(/[\0\r]/g, "").trim()}\n`;
  const id = plumbingLine(repo, ["-c", "i18n.commitEncoding=UTF-8", ...args], { input });
  id.catch(() => {});
  // A passphrase is not asked for under the index's lock.
  const [changes] = await Promise.all([
    listChanges(repo, { from: repo.head, to: tree }, landing.foreseen),
    sign && id,
  ]);
  return { id, tree, changes, files };
}

async function mergeWithHead(repo: Repository, landing: Landing, step: Step): Promise<string> {
  if (step.from === repo.head) return step.to;
  const { tree, clean, conflicts } = await mergeTrees(repo, step, repo.head);
  if (clean) return tree;
  if (landing.action === "revert" || (await isAncestor(repo, step.from, repo.head))) {
    throw conflict(landing, "later commits", conflicts);
  }
  throw refusal(
    "CONFLICT",
    conflicts,
    (list) =>
      `The change to ${list} builds on work that HEAD does not have, so it cannot be committed alone. Commit that work first, or apply with commit:false (--no-commit).`,
    ["files-only", "retry"],
  );
}

async function addHookEdits(repo: Repository, files: Step, edits: Step): Promise<Step> {
  if (edits.from === edits.to) return files;
  const { tree, clean, conflicts } = await mergeTrees(repo, edits, files.to);
  if (clean) return { from: files.from, to: tree };
  throw refusal(
    "CONFLICT",
    conflicts,
    (list) =>
      `What the commit hooks changed in ${list} conflicts with your uncommitted edits. Pass noVerify (--no-verify) to skip them.`,
    ["skip-hooks"],
  );
}

function assertChanges(repo: Repository, tree: string, message: string): void {
  if (tree === repo.headTree) throw new ClickSmithError("NO_CHANGES", message);
}
