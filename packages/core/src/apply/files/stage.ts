import fs from "node:fs";
import path from "node:path";
import { awayEnv } from "../../git/away.js";
import { onDisk } from "../../git/paths.js";
import { pathList } from "../../git/status.js";
import { paced } from "../../util/async.js";
import type { Change } from "../changes.js";
import { plumbing, type Repository } from "../repository.js";
import { fingerprinter } from "./disk.js";
import { stagedFolder } from "./move.js";
import type { FilePlan } from "./plan.js";
import { SCRATCH_INDEX } from "./snapshot.js";

/**
 * Checks the new files out beside the working tree, so that a failing filter or a full disk touches nothing.
 * `ready` is an index that already holds them, if there is one. Each `to` that it gives is a staged file's fingerprint.
 */
export async function stageFiles(
  repo: Repository,
  { step, files }: FilePlan,
  folder: string,
  ready?: string,
): Promise<Change[]> {
  const written = files.filter(({ to }) => to);
  if (written.length === 0) return files;
  const staged = stagedFolder(folder);
  fs.mkdirSync(staged);

  // Git prefers the working tree's attributes to the index's, so new ones count only away from it.
  const hasNewAttributes = files.some((change) => path.posix.basename(change.path) === ".gitattributes");
  const index = ready ?? path.join(folder, "staged.index");
  if (!ready && hasNewAttributes) await plumbing(repo, [...SCRATCH_INDEX, "read-tree", step.to], { index });
  else if (!ready) {
    const input = pathList(written.map((change) => `${change.to}\t${change.path}`));
    await plumbing(repo, [...SCRATCH_INDEX, "update-index", "-z", "--index-info"], { index, input });
  }
  const checkout = hasNewAttributes
    ? [`--git-dir=${repo.gitDir}`, `--work-tree=${staged}`, "checkout-index"]
    : ["checkout-index", `--prefix=${staged}/`];
  await plumbing(
    repo,
    ["-c", "checkout.workers=0", ...checkout, "--ignore-skip-worktree-bits", "-z", "--stdin"],
    {
      index,
      env: hasNewAttributes ? await awayEnv({ repoRoot: repo.root, gitDir: repo.gitDir }) : undefined,
      input: pathList(written.map((change) => change.path)),
    },
  );

  const fingerprint = fingerprinter(repo.head);
  const moves: Change[] = [];
  for await (const change of paced(files)) {
    moves.push(change.to ? { ...change, to: await fingerprint(onDisk(staged, change.path)) } : change);
  }
  return moves;
}
